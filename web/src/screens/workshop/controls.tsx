import "./workshop.css";
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { useKnownGroups } from "../../groups";
import { t } from "../../i18n";
import { Field } from "../../ui";

interface Option<T> {
  value: T;
  label: string;
}

interface SelectProps<T> {
  label: string;
  hint?: string;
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

interface TogglesProps<T> {
  label: string;
  hint?: string;
  options: readonly (Option<T> & { art?: ComponentChildren })[];
  values: readonly T[] | undefined;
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
    </fieldset>
  );
}

interface NumberFieldProps {
  label: string;
  /** Undefined while the field is empty. */
  value: number | undefined;
  onChange: (value: number | undefined) => void;
  fractions?: boolean;
  disabled?: boolean;
}

export function NumberField({ label, value, onChange, fractions, disabled }: NumberFieldProps) {
  // "0.0" must stay as typed on the way to "0.05".
  const [typed, setTyped] = useState<string>();
  const parse = (digits: string) => (digits === "" ? undefined : Number(digits));
  return (
    <Field label={label}>
      {(control) => (
        <input
          {...control}
          type="number"
          min={0}
          step={fractions ? "any" : 1}
          inputMode={fractions ? "decimal" : "numeric"}
          disabled={disabled}
          value={
            typed !== undefined && (typed === "" || parse(typed) === value) ? typed : (value ?? "")
          }
          onBlur={() => setTyped(undefined)}
          onInput={({ currentTarget }) => {
            setTyped(currentTarget.value);
            onChange(parse(currentTarget.value));
          }}
        />
      )}
    </Field>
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
  /** Only at first: after that it is the player's to open and close. */
  startOpen?: boolean;
  children: ComponentChildren;
}

export function More({ summary, startOpen = false, children }: MoreProps) {
  const [open, setOpen] = useState(startOpen);
  return (
    <details class="more" open={open} onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>{summary}</summary>
      <div class="stack">{children}</div>
    </details>
  );
}
