import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { percent, t, text } from "../../../i18n";
import type { Bot, Change, Findings, GameRecord, Interval, Report } from "../../../transport";
import { Button, Card, Choice } from "../../../ui";
import { goalNumbers } from "../Contradictions";
import { type Bar, Bars, Columns } from "../charts";
import { More } from "../controls";
import { changeText, points, rateText, whole } from "../figures";
import { PLACES, POOLS } from "../scenario";

interface PartProps {
  report: Report;
  found: Findings;
  running: boolean;
}

const botName = (bot: Bot) => t(`report:bot.${bot}`);
const unknown = (label: string): Bar => ({ label, figure: "…" });
const sum = (counts: number[]) => counts.reduce((total, count) => total + count, 0);

function Waiting({ running }: { running: boolean }) {
  return <p class="muted">{t(running ? "report:waiting" : "report:notMeasured")}</p>;
}

function Panel({ title, children }: { title: string; children: ComponentChildren }) {
  return (
    <div class="stack report-panel">
      <h3>{title}</h3>
      {children}
    </div>
  );
}

/** A panel for each pool that plays differently. Those past `spendable` share the last. */
function ByPool({
  spendable,
  chart,
}: {
  spendable: number;
  chart: (pool: number) => ComponentChildren;
}) {
  const title = (pool: number) =>
    pool === spendable && pool < 3
      ? t("report:poolsFrom", { pool })
      : t("report:pool", { count: pool });
  return (
    <div class="report-panels">
      {POOLS.filter((pool) => pool <= spendable).map((pool) => (
        <Panel key={pool} title={title(pool)}>
          {chart(pool)}
        </Panel>
      ))}
    </div>
  );
}

function changeBar(label: string, found: Change | undefined): Bar {
  if (!found) return unknown(label);
  const { change, ci95 } = found;
  return { label, value: change, interval: ci95, figure: changeText(change, ci95) };
}

/** One scale for several charts of changes, with zero in it. */
function rangeOf(changes: Change[]): Interval {
  const ends = changes.flatMap(({ ci95 }) => ci95);
  return [Math.min(-0.05, ...ends), Math.max(0.05, ...ends)];
}

export function WinRates({ report, found }: PartProps) {
  function rows(pool: number): Bar[] {
    const bots = report.bots.map((bot) => {
      const rate = found.win_rates.find((r) => r.bot === bot && r.bananas === pool);
      if (!rate) return unknown(botName(bot));
      const { win_rate: value, ci95: interval } = rate;
      return { label: botName(bot), value, interval, figure: rateText(value, interval) };
    });
    const best = found.ceilings.find(({ bananas }) => bananas === pool);
    const label = t(`report:ceiling.${best?.kind ?? "exact"}`);
    if (!best) return [...bots, unknown(label)];
    return [
      ...bots,
      { label, value: best.ceiling, figure: `${points(best.ceiling)}%`, pale: true },
    ];
  }
  return (
    <Card title={t("report:winRates.title")}>
      <p class="muted">{t("report:winRates.text")}</p>
      <ByPool spendable={found.spendable} chart={(pool) => <Bars rows={rows(pool)} />} />
      <More summary={t("report:winRates.who")}>
        {[...report.bots, "ceiling"].map((key) => (
          <p key={key}>{t(`report:explain.${key}`)}</p>
        ))}
      </More>
    </Card>
  );
}

export function Losses({ report, found, running }: PartProps) {
  const [chosen, setChosen] = useState<Bot>();
  const of = (bot: Bot | undefined) => found.losses.find((losses) => losses.bot === bot);
  const losses = of(chosen) ?? of(report.reference) ?? found.losses.at(-1);
  const most = Math.max(1, ...(losses?.goals.flatMap((goal) => goal.first_in_round) ?? []));
  const atStart = losses?.goals.some((goal) => goal.first_in_round[0]);
  const columns = (counts: number[]) =>
    counts
      .map((value, round) => ({
        label: round === 0 ? t("report:losses.start") : `${round}`,
        value,
        line: `${t("report:when", { count: round })}: ${value}`,
      }))
      .slice(atStart ? 0 : 1);
  return (
    <Card title={t("report:losses.title")}>
      {!losses && <Waiting running={running} />}
      {losses && (
        <>
          <Choice
            label={t("report:losses.bots")}
            options={found.losses.map(({ bot }) => ({ value: bot, label: botName(bot) }))}
            value={losses.bot}
            onChange={setChosen}
          />
          <p class="muted">
            {t("report:losses.text", {
              count: losses.lost,
              lost: whole(losses.lost),
              games: whole(losses.games),
            })}
          </p>
          <div class="report-panels">
            {losses.lost > 0 &&
              losses.goals.map(({ first_in_round: counts }, goal) => (
                <Panel key={goal} title={`${goal + 1}. ${text(found.goals[goal])}`}>
                  <p>{t("report:losses.share", { share: percent(sum(counts) / losses.lost) })}</p>
                  {sum(counts) > 0 && <Columns columns={columns(counts)} most={most} />}
                </Panel>
              ))}
          </div>
        </>
      )}
    </Card>
  );
}

export function Seats({ report, found: { seats }, running }: PartProps) {
  const range = rangeOf(seats.map(({ paired }) => paired));
  const rows = (bot: Bot) =>
    PLACES.map((place) => {
      const seat = seats.find((each) => each.place === place && each.stand_in === bot);
      return changeBar(t(`workshop:place.${place}`), seat?.paired);
    });
  return (
    <Card title={t("report:seats.title")}>
      <p class="muted">{t("report:seats.text", { bot: botName(report.reference) })}</p>
      {seats.length === 0 && <Waiting running={running} />}
      <div class="report-panels">
        {[...new Set(seats.map(({ stand_in }) => stand_in))].map((bot) => (
          <Panel key={bot} title={t("report:seats.with", { bot: botName(bot) })}>
            <Bars rows={rows(bot)} range={range} />
          </Panel>
        ))}
      </div>
    </Card>
  );
}

export function LostGames(props: PartProps & { onReplay: (record: GameRecord) => void }) {
  const { report, found, running, onReplay } = props;
  const played = found.losses.some(({ bot }) => bot === report.reference);
  if (played && found.lost_games.length === 0) return null;
  return (
    <Card title={t("report:lost.title")}>
      <p class="muted">{t("report:lost.text", { bot: botName(report.reference) })}</p>
      {!played && <Waiting running={running} />}
      <ul class="lost-games plain-list">
        {found.lost_games.map(({ game, goals, round, record }) => (
          <li key={game}>
            <Button icon="history" onClick={() => onReplay(record)}>
              {t("report:lost.replay", { number: game + 1 })}
            </Button>
            <span>
              {t("report:lost.why", { count: goals.length, goals: goalNumbers(goals) })}{" "}
              {t("report:when", { count: round })}.
            </span>
          </li>
        ))}
      </ul>
    </Card>
  );
}

export function Differences({ report: { bots, differences, versions } }: { report: Report }) {
  const rows = (pool: number) =>
    bots.map((bot) =>
      changeBar(
        botName(bot),
        differences.find((each) => each.bot === bot && each.bananas === pool),
      ),
    );
  return (
    <Card title={t("report:differences.title")}>
      <p class="muted">{t("report:differences.text")}</p>
      <ByPool
        spendable={Math.max(...versions.map(({ spendable }) => spendable))}
        chart={(pool) => <Bars rows={rows(pool)} range={rangeOf(differences)} />}
      />
    </Card>
  );
}
