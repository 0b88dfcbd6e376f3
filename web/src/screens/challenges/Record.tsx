import { useEffect } from "preact/hooks";
import { seatPlayers } from "../../board";
import { getLogbook, judgeLoggedGame } from "../../challenges/calls";
import { getGroup, getPastGame, type KnownGroup } from "../../groups";
import { t, text } from "../../i18n";
import { openPastGame } from "../../replays/opened";
import { type BySeat, type Group, type Logbook, SEATS } from "../../transport";
import { Button, Card, ErrorNotice, Notice, Page, useAction, useLoad } from "../../ui";
import { AccuracyChart } from "./AccuracyChart";
import { type ChallengeProps, forGroup, Waiting } from "./forGroup";

function Totals({ logbook, group }: { logbook: Logbook; group: Group }) {
  const { scenarios } = group.campaign;
  const done = scenarios.reduce((sum, { stars }) => sum + stars, 0);
  const totals = {
    stars: t("challenges:outOf", { done, total: 3 * scenarios.length }),
    games: group.games,
    streak: logbook.best_streak,
    puzzles: logbook.puzzles,
    floors: logbook.floors,
    missions: logbook.missions,
  };
  return (
    <Card title={group.name}>
      <dl class="figures">
        {Object.entries(totals).map(([name, value]) => (
          <div key={name}>
            <dt>{t(`challenges:record.total.${name}`)}</dt>
            <dd>{value}</dd>
          </div>
        ))}
      </dl>
    </Card>
  );
}

type Find = Logbook["finds"][number];

function finder({ player, seat }: Find): string {
  const names = SEATS.map((other) => (other === seat ? player : null)) as BySeat<string | null>;
  return seatPlayers({ names, seat })[seat].name;
}

function Finds({ known, finds }: { known: KnownGroup; finds: Find[] }) {
  const watch = useAction(async ({ key, seat, event }: Find) => {
    const { record, names } = await getPastGame(known, key);
    if (record) await openPastGame(key, record, names, { seat: `${seat}`, step: `${event}` });
  });
  return (
    <Card title={t("challenges:record.finds")}>
      <p class="muted">{t("challenges:record.findsAbout")}</p>
      {finds.length === 0 && <p>{t("challenges:record.noFinds")}</p>}
      <ErrorNotice error={watch.error} />
      <ol class="plain-list finds">
        {finds.map((find) => (
          <li key={`${find.key} ${find.event}`}>
            <span class="find-points">+{find.points}</span>
            <div>
              <strong>{text(find.move)}</strong>
              <p class="muted">
                {finder(find)} · {text(find.scenario)}
              </p>
            </div>
            <Button
              icon="play"
              label={t("challenges:record.watch", { move: text(find.move) })}
              onClick={() => watch.run(find)}
            />
          </li>
        ))}
      </ol>
    </Card>
  );
}

function GroupRecord({ known, groupChoice }: ChallengeProps) {
  const { value, ...loading } = useLoad(
    () => Promise.all([getLogbook(known), getGroup(known)]),
    [],
  );
  const [logbook, group] = value ?? [];
  // The coach judges a game when it is first looked at: here, one at a time and newest first.
  const unjudged = logbook?.games.filter(({ reviewed }) => !reviewed) ?? [];
  const judge = useAction(async (key: string) => {
    await judgeLoggedGame(known, key);
    loading.reload();
  });
  const due = unjudged.at(-1)?.key;
  useEffect(() => void (due && judge.run(due)), [due]);
  const measured = (logbook?.games ?? []).flatMap(({ time, accuracy }) =>
    accuracy === null ? [] : { time, accuracy },
  );
  return (
    <Page title={t("challenges:record.title")} back="#/challenges">
      {groupChoice}
      {logbook && group ? (
        <>
          <Totals logbook={logbook} group={group} />
          <Card title={t("challenges:record.accuracy")}>
            {measured.length > 0 && <AccuracyChart games={measured} />}
            {measured.length === 0 && !due && <p>{t("challenges:record.noGames")}</p>}
            <ErrorNotice error={judge.error} onRetry={() => due && judge.run(due)} />
            {due && !judge.error && (
              <Notice>{t("challenges:record.judging", { count: unjudged.length })}</Notice>
            )}
            <p class="muted">{t("challenges:record.accuracyAbout")}</p>
          </Card>
          <Finds known={known} finds={logbook.finds} />
        </>
      ) : (
        <Waiting {...loading} />
      )}
    </Page>
  );
}

export default forGroup("challenges:record.title", GroupRecord);
