import { Banana, Crown, Mark, parseMonkey } from "../art";
import { t, text } from "../i18n";
import type { Briefing, Table } from "../transport";
import { classes, Icon } from "../ui";
import { restingTrick } from "./changes";
import { runs } from "./shapes";

type Rule = Briefing["rules"][number];

function emblem({ topic }: Rule) {
  if (topic === "trump_colour") return <Crown />;
  if (topic === "no_lead") return <Icon name="lock" />;
  return <Icon name={topic === "signals" ? "speech" : "flip"} />;
}

/** A reminder of a rule about some colours, or some rounds. It is lit while those last. */
function Sign({ rule, round }: { rule: Rule; round: number }) {
  const { colours, rounds } = rule;
  const words = text(rule.text);
  return (
    <p
      class={classes("status-sign", rounds?.includes(round) && "status-lit")}
      role="img"
      aria-label={words}
      title={words}
    >
      {emblem(rule)}
      {colours?.map((fur) => (
        <Mark key={fur} fur={fur} />
      ))}
      {rounds && t("board:bound.rounds", { rounds: runs(rounds) })}
    </p>
  );
}

/** The round, the led colour, the bananas, and the rules that are easiest to forget. */
export function Status({ table, briefing }: { table: Table; briefing: Briefing }) {
  const { bananas } = table;
  const led = table.led ?? parseMonkey(restingTrick(table)?.plays[0]?.monkey ?? "").fur;
  const round = restingTrick(table) ? table.tricks.length : table.round;
  const usable = bananas.uses.length > 0;
  const signs = briefing.rules.filter(({ colours, rounds }) => colours ?? rounds);
  return (
    <div class={classes("status", signs.length > 0 && "status-full")}>
      <p class="status-round" data-short={`${round}/6`}>
        <span>{t("board:round", { round })}</span>
      </p>
      <p class="status-led" data-led={led}>
        {led ? (
          <>
            <Mark fur={led} />
            {t(`board:led.${led}`)}
          </>
        ) : (
          t("board:led.none")
        )}
      </p>
      {signs.map((rule) => (
        <Sign key={rule.topic} rule={rule} round={round} />
      ))}
      {usable && (
        <p
          class="status-bananas"
          role="img"
          aria-label={t("board:bananas", { count: bananas.spendable })}
          title={t("board:bananas", { count: bananas.spendable })}
        >
          {Array.from({ length: bananas.spendable || 1 }, (_, index) => (
            <Banana key={index} spent={bananas.spendable === 0} />
          ))}
        </p>
      )}
    </div>
  );
}
