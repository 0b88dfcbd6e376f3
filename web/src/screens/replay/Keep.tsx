import { t } from "../../i18n";
import { useSharedAddress } from "../../joining/address";
import { type GameRecord, transport } from "../../transport";
import { Button, Card, CopyField, downloadFile } from "../../ui";

/** One event a line, so that the file can be read and compared as text. */
export function recordText({ events, ...head }: GameRecord): string {
  const lines = events.map((event) => `  ${JSON.stringify(event)}`);
  return `${JSON.stringify(head).slice(0, -1)},"events":[\n${lines.join(",\n")}\n]}\n`;
}

function GameLink({ id }: { id: string }) {
  const { value: address } = useSharedAddress();
  if (address === undefined) return null;
  return (
    <CopyField
      label={t("replay:link")}
      hint={address ? undefined : t("replay:linkHereOnly")}
      value={new URL(`#/replay/${id}`, address ?? location.href).href}
    />
  );
}

/** `id` is that of a game that the service stores. */
export function Keep({ record, id }: { record: GameRecord; id: string | undefined }) {
  const name = `sambiki-${id?.slice(0, 8) ?? "game"}.json`;
  return (
    <Card title={t("replay:keep")}>
      {id && transport.sharesRooms && <GameLink id={id} />}
      <div class="row">
        <Button icon="download" onClick={() => downloadFile(name, recordText(record))}>
          {t("replay:download")}
        </Button>
        <Button variant="quiet" icon="upload" href="#/replay">
          {t("replay:open.title")}
        </Button>
      </div>
    </Card>
  );
}
