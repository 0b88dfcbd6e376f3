import "./together.css";
import { useState } from "preact/hooks";
import { navigate } from "../../app";
import { errorText, t } from "../../i18n";
import { CODE_LENGTH, readCode } from "../../joining/code";
import { getRoom, useLineIsBack } from "../../transport";
import { Button, Card, Field, Page, useAction } from "../../ui";

/** The way in for somebody who was told a code. A wrong one is refused here, ready to be mended. */
export default function Join() {
  const [typed, setTyped] = useState("");
  const [tried, setTried] = useState<string | null>(null);
  const code = readCode(typed);
  const whole = code.length === CODE_LENGTH;
  const enter = useAction(async (screen: "room" | "watch") => {
    setTried(typed);
    if (whole) navigate(`/${screen}/${(await getRoom(code)).code}`);
  });

  const lineIsBack = useLineIsBack(enter.error);
  const fault = whole
    ? enter.error && !lineIsBack
      ? errorText(enter.error)
      : undefined
    : t("together:join.length");
  function submit(event: Event) {
    event.preventDefault();
    enter.run("room");
  }
  return (
    <Page title={t("together:join.title")}>
      <Card>
        <form class="stack" onSubmit={submit}>
          <Field
            label={t("together:join.code")}
            hint={t("together:join.help")}
            error={tried === typed ? fault : undefined}
          >
            {(control) => (
              <input
                {...control}
                class="code-input"
                autocomplete="off"
                autocapitalize="characters"
                spellcheck={false}
                enterkeyhint="go"
                value={typed}
                onInput={(event) => setTyped(event.currentTarget.value)}
              />
            )}
          </Field>
          <Button type="submit" variant="primary" large busy={enter.busy}>
            {t("together:join.go")}
          </Button>
        </form>
      </Card>
      <Card>
        <p>{t("together:join.tvHint")}</p>
        <Button icon="tv" onClick={() => enter.run("watch")}>
          {t("room:welcome.watch")}
        </Button>
      </Card>
    </Page>
  );
}
