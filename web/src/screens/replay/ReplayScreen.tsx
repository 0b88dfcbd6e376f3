import type { ScreenProps } from "../../app";
import { t, text } from "../../i18n";
import { readCode } from "../../joining/code";
import { AtTheTable } from "../../replays/AtTheTable";
import { type OpenedGame, openedGame } from "../../replays/opened";
import { getGame } from "../../transport";
import { ErrorNotice, Loading, Page, useLoad } from "../../ui";
import { Keep } from "./Keep";
import OpenFile from "./OpenFile";
import { Viewer } from "./Viewer";

/** A stored game by its link, or the record last opened on this device. */
export default function ReplayScreen({ params, query }: ScreenProps) {
  const id = params.id === "opened" ? undefined : params.id;
  const back = query.get("back");
  const {
    value: game,
    error,
    reload,
  } = useLoad<OpenedGame | null>(async () => (id ? getGame(id) : openedGame()), [id, back]);
  if (game === null) return <OpenFile />;
  const room = query.get("room");
  const title = text(game?.record.scenario?.name);
  const name = game?.practice ? t("game:practice", { title }) : title;
  return (
    <Page
      wide
      class="replay"
      title={name ? t("replay:titled", { name }) : t("replay:title")}
      back={room ? `#/room/${readCode(room)}` : back ? `#${back}` : undefined}
    >
      {room && <AtTheTable code={readCode(room)} />}
      <ErrorNotice error={error} onRetry={reload} />
      {!game && !error && <Loading />}
      {game && (
        <>
          <Viewer game={game} query={query} />
          <Keep record={game.record} id={id} />
        </>
      )}
    </Page>
  );
}
