import { t } from "../i18n";
import { readStored, writeStored } from "../settings";
import { Field } from "../ui";

/** The service's limit. A browser counts an emoji twice, so it never lets a longer name through. */
const NAME_LENGTH = 40;
const storageKey = "names.v1";

/** The names last typed on this device, its owner's first. */
export function lastNames(): string[] {
  const saved = readStored(storageKey);
  return Array.isArray(saved) ? saved.filter((name) => typeof name === "string") : [];
}

export function rememberNames(names: readonly string[]): void {
  writeStored(storageKey, [...names, ...lastNames().slice(names.length)]);
}

interface NameFieldProps {
  label?: string;
  optional?: boolean;
  value: string;
  onChange: (name: string) => void;
}

export function NameField({ label = t("room:name"), optional, value, onChange }: NameFieldProps) {
  return (
    <Field label={label}>
      {(control) => (
        <input
          {...control}
          required={!optional}
          pattern={optional ? undefined : ".*\\S.*"}
          maxLength={NAME_LENGTH}
          autocomplete="off"
          autocapitalize="words"
          spellcheck={false}
          value={value}
          onInput={(event) => onChange(event.currentTarget.value)}
        />
      )}
    </Field>
  );
}
