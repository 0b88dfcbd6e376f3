import { Field } from "../../ui";
import { NAME_LENGTH } from "./names";

interface NameInputProps {
  label: string;
  value: string;
  required?: boolean;
  onChange: (name: string) => void;
}

export function NameInput({ label, value, required, onChange }: NameInputProps) {
  return (
    <Field label={label}>
      {(control) => (
        <input
          {...control}
          required={required}
          maxLength={NAME_LENGTH}
          autocomplete="off"
          value={value}
          onInput={(event) => onChange(event.currentTarget.value)}
        />
      )}
    </Field>
  );
}
