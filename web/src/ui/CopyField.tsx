import { useRef, useState } from "preact/hooks";
import { t } from "../i18n";
import { Button } from "./Button";
import { Field } from "./Field";

/** A page on a home network is not a secure context, so it has only the older way to copy. */
async function copy(input: HTMLInputElement): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(input.value);
    return true;
  } catch {
    input.focus();
    input.setSelectionRange(0, input.value.length);
    return document.execCommand("copy");
  }
}

/** A link to pass on: in sight, so that it can be copied by hand if the browser refuses. */
export function CopyField({ label, hint, value }: { label: string; hint?: string; value: string }) {
  const input = useRef<HTMLInputElement>(null);
  // Said here and not in a toast, which a dialog would cover.
  const [outcome, setOutcome] = useState<{ value: string; copied: boolean } | null>(null);
  const copied = outcome?.value === value ? outcome.copied : undefined;
  async function press() {
    if (input.current) setOutcome({ value, copied: await copy(input.current) });
  }
  return (
    <Field label={label} hint={copied === false ? t("common:copyByHand") : hint}>
      {(control) => (
        <div class="copy-field">
          <input
            {...control}
            ref={input}
            readOnly
            value={value}
            onFocus={(event) => event.currentTarget.select()}
          />
          <Button icon={copied ? "check" : "copy"} aria-live="polite" onClick={press}>
            {t(copied ? "common:copied" : "common:copy")}
          </Button>
        </div>
      )}
    </Field>
  );
}
