import { useState } from "preact/hooks";
import { BananaPool, getPastGame, getPastGames } from "../../groups";
import { language, t, text } from "../../i18n";
import { openPastGame } from "../../replays/opened";
import type { PastGame } from "../../transport";
import { Button, classes, ErrorNotice, Icon, Loading, Page, useAction, useLoad } from "../../ui";
import { type GroupProps, groupHref, groupScreen } from "./groupScreen";

function when(game: PastGame): string {
  const date = new Date(game.time * 1000);
  return date.toLocaleString(language.get(), { dateStyle: "medium", timeStyle: "short" });
}

function GameRow({ game, onReplay }: { game: PastGame; onReplay: () => void }) {
  const challenge = ["daily", "tower", "mission"].includes(game.campaign);
  const facts = [
    t(challenge ? `challenges:${game.campaign}.title` : `groups:modes.${game.mode}`),
    game.points !== null && t("groups:games.points", { count: game.points }),
    game.on_scorepad && t("groups:menu.scorepad"),
  ];
  return (
    <li class="past-game">
      <span class={classes("past-result", game.won && "past-won")}>
        <Icon name={game.won ? "check" : "close"} />
        {t(game.won ? "groups:games.won" : "groups:games.lost")}
      </span>
      <div>
        <strong>
          {!challenge && `${game.number}. `}
          {text(game.name)}
        </strong>{" "}
        {game.bananas_left < 3 && <BananaPool count={game.bananas_left} />}
        <p class="muted">{facts.filter(Boolean).join(" · ")}</p>
        <p class="muted">{when(game)}</p>
      </div>
      {!game.on_scorepad && (
        <Button
          icon="play"
          label={t("groups:games.replay", { serial: game.serial })}
          onClick={onReplay}
        />
      )}
    </li>
  );
}

function PastGames({ known, group }: GroupProps) {
  const [games, setGames] = useState<PastGame[]>();
  const newest = useLoad(async () => setGames((await getPastGames(known)).games), [group.games]);
  const oldest = games?.at(-1)?.serial ?? 1;
  const older = useAction(async () => {
    const page = await getPastGames(known, oldest);
    setGames((shown = []) => [...shown, ...page.games]);
  });
  const replay = useAction(async (key: string) => {
    const { record, names } = await getPastGame(known, key);
    if (record) await openPastGame(key, record, names);
  });
  return (
    <Page class="group-page" title={t("groups:games.title")} back={groupHref(group)}>
      <p>
        <strong>{group.name}</strong> ·{" "}
        {group.games > 0 ? t("groups:games.total", { count: group.games }) : t("groups:games.none")}
      </p>
      <ErrorNotice error={newest.error} onRetry={newest.reload} />
      <ErrorNotice error={replay.error} />
      {!games && !newest.error && <Loading />}
      {games && games.length > 0 && (
        <ol class="plain-list group-rows">
          {games.map((game) => (
            <GameRow key={game.key} game={game} onReplay={() => replay.run(game.key)} />
          ))}
        </ol>
      )}
      <ErrorNotice error={older.error} />
      {oldest > 1 && (
        <Button icon="down" busy={older.busy} onClick={older.run}>
          {t("groups:games.older")}
        </Button>
      )}
    </Page>
  );
}

export default groupScreen(PastGames);
