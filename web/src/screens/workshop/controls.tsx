import "./workshop.css";
import type { ComponentChildren } from "preact";
import { useEffect, useId, useState } from "preact/hooks";
import { useKnownGroups } from "../../groups";
import { t } from "../../i18n";
import { classes, Field } from "../../ui";

interface Option<T> {
  value: T;
  label: string;
}

interface SelectProps<T> {
  label: string;
  hint?: string;
  error?: string;
  /** An option with a `group` goes under that heading. */
  options: readonly (Option<T> & { group?: string })[];
  value: T;
  onChange: (value: T) => void;
}

export function Select<T extends string>({ options, value, onChange, ...field }: SelectProps<T>) {
  const groups = [...new Set(options.flatMap((option) => option.group ?? []))];
  const under = (group?: string) =>
    options
      .filter((option) => option.group === group)
      .map((option) => (
        <option key={option.value} value={option.value}>
          {option.label}
        </option>
      ));
  return (
    <Field {...field}>
      {(control) => (
        <select {...control} value={value} onChange={(e) => onChange(e.currentTarget.value as T)}>
          {under()}
          {groups.map((group) => (
            <optgroup key={group} label={group}>
              {under(group)}
            </optgroup>
          ))}
        </select>
      )}
    </Field>
  );
}

/** What is wrong with the control above it, if anything. */
export function Problem({ text }: { text: string | undefined }) {
  return text ? (
    <p class="field-error" role="status">
      {text}
    </p>
  ) : null;
}

export const numberOptions = (values: readonly number[]) =>
  values.map((value) => ({ value, label: `${value}` }));

interface TogglesProps<T> {
  label: string;
  hint?: string;
  options: readonly (Option<T> & { art?: ComponentChildren })[];
  values: readonly T[] | undefined;
  error?: string;
  onChange: (values: T[]) => void;
}

/** Any number of a few values: checkboxes drawn as a row of pills. */
export function Toggles<T extends string | number>(props: TogglesProps<T>) {
  const { options, values = [] } = props;
  const toggle = (pressed: T) =>
    props.onChange(
      options.map(({ value }) => value).filter((v) => values.includes(v) !== (v === pressed)),
    );
  return (
    <fieldset class="field toggles">
      <legend>{props.label}</legend>
      {props.hint && <p class="muted">{props.hint}</p>}
      <div class="choice">
        {options.map(({ value, label, art }) => (
          <label key={value}>
            <input
              type="checkbox"
              checked={values.includes(value)}
              onChange={() => toggle(value)}
            />
            <span>
              {art}
              {label}
            </span>
          </label>
        ))}
      </div>
      <Problem text={props.error} />
    </fieldset>
  );
}

interface NumberSpec {
  label: string;
  /** Undefined while the field is empty. */
  value: number | undefined;
  onChange: (value: number | undefined) => void;
  error?: string;
  disabled?: boolean;
}

interface Typed {
  digits: string;
  unreadable: boolean;
}

interface NumberFieldsProps {
  fields: NumberSpec[];
  fractions?: boolean;
  wide?: boolean;
}

const parseNumber = (digits: string) => (digits === "" ? undefined : Number(digits));

/** A row of numbers. Each is too narrow for a sentence, so what is wrong is said under the row. */
export function NumberFields({ fields, fractions, wide }: NumberFieldsProps) {
  const id = useId();
  // "0.0" must stay as typed on the way to "0.05". What is no number, the browser gives as "".
  const [typed, setTyped] = useState<Record<number, Typed | undefined>>({});
  function typedIn(at: number) {
    const [entry, value] = [typed[at], fields[at]?.value];
    // An owner may take an emptied field for 0.
    const stands = entry && (entry.digits === "" ? !value : Number(entry.digits) === value);
    return stands ? entry : undefined;
  }
  const errors = fields.map(({ error }, at) =>
    typedIn(at)?.unreadable ? t("editor:faults.notNumber") : error,
  );
  return (
    <div>
      <div class={classes("fields", wide && "fields-wide")}>
        {fields.map(({ label, value, onChange, disabled }, at) => (
          <Field key={label} label={label}>
            {(control) => (
              <input
                {...control}
                aria-invalid={Boolean(errors[at])}
                aria-describedby={errors[at] && `${id}-${at}`}
                type="number"
                min={0}
                step={fractions ? "any" : 1}
                inputMode={fractions ? "decimal" : "numeric"}
                disabled={disabled}
                value={typedIn(at)?.digits ?? value ?? ""}
                onBlur={() => typed[at]?.unreadable || setTyped({ ...typed, [at]: undefined })}
                onInput={({ currentTarget: { value: digits, validity } }) => {
                  setTyped({ ...typed, [at]: { digits, unreadable: validity.badInput } });
                  onChange(parseNumber(digits));
                }}
              />
            )}
          </Field>
        ))}
      </div>
      <div aria-live="polite">
        {fields.map(
          ({ label }, at) =>
            errors[at] && (
              <p key={label} id={`${id}-${at}`} class="field-error">
                <strong>{label}:</strong> {errors[at]}
              </p>
            ),
        )}
      </div>
    </div>
  );
}

/** Which of this device's groups; nothing to ask unless it has several. */
export function GroupSelect(props: { value: string | undefined; onChange: (id: string) => void }) {
  const groups = useKnownGroups();
  if (groups.length < 2) return null;
  return (
    <Select
      label={t("workshop:group")}
      options={groups.map(({ id, name }) => ({ value: id, label: name }))}
      value={props.value ?? ""}
      onChange={props.onChange}
    />
  );
}

interface MoreProps {
  summary: string;
  /** At first, and whenever it turns true. Otherwise it is the player's to open and close. */
  startOpen?: boolean;
  children: ComponentChildren;
}

export function More({ summary, startOpen = false, children }: MoreProps) {
  const [open, setOpen] = useState(startOpen);
  useEffect(() => {
    if (startOpen) setOpen(true);
  }, [startOpen]);
  return (
    <details class="more" open={open} onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>{summary}</summary>
      <div class="stack">{children}</div>
    </details>
  );
}
