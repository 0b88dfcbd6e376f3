import { useRef } from "preact/hooks";
import { t } from "../i18n";
import { Button } from "./Button";
import { Field } from "./Field";
import { toast } from "./toast";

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
  async function press() {
    const copied = input.current && (await copy(input.current));
    toast(t(copied ? "common:copied" : "common:copyByHand"));
  }
  return (
    <Field label={label} hint={hint}>
      {(control) => (
        <div class="copy-field">
          <input
            {...control}
            ref={input}
            readOnly
            value={value}
            onFocus={(event) => event.currentTarget.select()}
          />
          <Button icon="copy" onClick={press}>
            {t("common:copy")}
          </Button>
        </div>
      )}
    </Field>
  );
}
