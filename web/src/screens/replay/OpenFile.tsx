import { useState } from "preact/hooks";
import { errorText, t } from "../../i18n";
import { openedGame, openReplay } from "../../replays/opened";
import { ApiError, getReplay, isRefusal } from "../../transport";
import { Button, Card, ErrorNotice, FileButton, Notice, Page, useAction } from "../../ui";
import { RecentGames } from "./RecentGames";

export default function OpenFile() {
  const [name, setName] = useState("");
  // The service reads the bytes, so a file means the same here as to `sambiki replay`.
  const open = useAction(async (file: File) => {
    setName(file.name);
    openReplay((await getReplay(file, "open")).record);
  });
  const unanswered = isRefusal(open.error, "unreachable");
  const event = open.error instanceof ApiError ? open.error.details.event : undefined;
  return (
    <Page title={t("replay:menu.label")}>
      <RecentGames />
      <Card title={t("replay:open.title")}>
        <p>{t("replay:open.text")}</p>
        <div class="row">
          <FileButton variant="primary" busy={open.busy} onFiles={([file]) => open.run(file)}>
            {t("replay:open.button")}
          </FileButton>
          {openedGame() && (
            <Button icon="history" href="#/replay/opened">
              {t("replay:open.last")}
            </Button>
          )}
        </div>
        {unanswered && <ErrorNotice error={open.error} />}
        {Boolean(open.error) && !unanswered && (
          <Notice kind="error">
            <strong>
              {t(event ? "replay:open.refusedAt" : "replay:open.refused", { file: name, event })}
            </strong>{" "}
            {errorText(open.error)}
          </Notice>
        )}
      </Card>
    </Page>
  );
}
