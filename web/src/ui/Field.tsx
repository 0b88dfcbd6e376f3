import type { ComponentChildren } from "preact";
import { useId } from "preact/hooks";

interface ControlProps {
  id: string;
  "aria-describedby": string | undefined;
  "aria-invalid": boolean;
}

interface FieldProps {
  label: string;
  hint?: string;
  error?: string;
  /** Draws the input, select or textarea: `{(control) => <input {...control} />}`. */
  children: (control: ControlProps) => ComponentChildren;
}

/** A control with its label, hint and error tied to it. */
export function Field({ label, hint, error, children }: FieldProps) {
  const id = useId();
  const note = error ?? hint;
  return (
    <div class="field">
      <label for={id}>{label}</label>
      {children({ id, "aria-describedby": note && `${id}-note`, "aria-invalid": Boolean(error) })}
      {note && (
        <p id={`${id}-note`} class={error ? "field-error" : "muted"} aria-live="polite">
          {note}
        </p>
      )}
    </div>
  );
}

interface ChoiceProps<T> {
  label: string;
  hint?: string;
  options: readonly { value: T; label: ComponentChildren }[];
  value: T | null;
  onChange: (value: T) => void;
}

/** One of a few values, all in sight: radio buttons drawn as a row of pills. */
export function Choice<T extends string | number>(props: ChoiceProps<T>) {
  const name = useId();
  return (
    <fieldset class="field">
      <legend>{props.label}</legend>
      <div class="choice">
        {props.options.map((option) => (
          <label key={option.value}>
            <input
              type="radio"
              name={name}
              checked={option.value === props.value}
              onChange={() => props.onChange(option.value)}
            />
            <span>{option.label}</span>
          </label>
        ))}
      </div>
      {props.hint && <p class="muted">{props.hint}</p>}
    </fieldset>
  );
}

interface CheckboxProps {
  label: ComponentChildren;
  checked: boolean;
  onChange: (checked: boolean) => void;
}

export function Checkbox({ label, checked, onChange }: CheckboxProps) {
  return (
    <label class="checkbox">
      <input
        type="checkbox"
        checked={checked}
        onChange={(e) => onChange(e.currentTarget.checked)}
      />
      <span>{label}</span>
    </label>
  );
}
