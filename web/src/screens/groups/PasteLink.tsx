import { useState } from "preact/hooks";
import { navigate } from "../../app";
import { linkedPath } from "../../groups";
import { t } from "../../i18n";
import { Button, Card, Field } from "../../ui";

/** The game on a Home Screen has no address bar, and a tapped link opens the browser instead. */
export function PasteLink() {
  const [pasted, setPasted] = useState("");
  const [refused, setRefused] = useState<string>();
  function submit(event: Event) {
    event.preventDefault();
    const path = linkedPath(pasted);
    if (path) navigate(path);
    else setRefused(pasted);
  }
  return (
    <Card title={t("groups:paste.title")}>
      <form class="stack" onSubmit={submit}>
        <Field
          label={t("groups:paste.label")}
          error={refused === pasted ? t("groups:paste.notALink") : undefined}
        >
          {(control) => (
            <input
              {...control}
              inputMode="url"
              autocomplete="off"
              autocapitalize="none"
              spellcheck={false}
              value={pasted}
              onInput={(event) => setPasted(event.currentTarget.value)}
            />
          )}
        </Field>
        <Button type="submit" icon="link">
          {t("groups:paste.open")}
        </Button>
      </form>
    </Card>
  );
}
