import { t } from "../../i18n";
import { openedGame, openReplay } from "../../replays/opened";
import { getReplay } from "../../transport";
import { Button, Card, ErrorNotice, FileButton, openFile, Page, useAction } from "../../ui";
import { RecentGames } from "./RecentGames";

export default function OpenFile() {
  // The service reads the bytes, so a file means the same here as to `sambiki replay`.
  const open = useAction(async (file: File) => {
    openReplay((await openFile("record", file, (bytes) => getReplay(bytes, "open"))).record);
  });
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
        <ErrorNotice error={open.error} />
      </Card>
    </Page>
  );
}
