import "./plan.css";
import { useEffect, useState } from "preact/hooks";
import { about, type GameState, type Player } from "../board";
import { t } from "../i18n";
import { useSettings } from "../settings";
import { type BySeat, getPlan, SEATS, type Table, type TeamPlan } from "../transport";
import { classes, Icon } from "../ui";

/**
 * This game's latest plan. The screen may be behind the room, so it is asked for as it was at the
 * roll on screen, and as it is now only when the room waits for this player to answer a lead.
 */
export function usePlan(
  { code, game, phase, table }: GameState,
  yourTurn: boolean,
): TeamPlan | undefined {
  const [known, setKnown] = useState<{ code: string; plan: TeamPlan }>();
  const plan = known?.code === code && known.plan.game === game ? known.plan : undefined;
  const rolled = phase === "playing" && (table.phase === "talk" || table.phase === "play");
  const answering = yourTurn && table.trick.length > 0;
  useEffect(() => {
    if (!rolled || table.doomed || table.safe || plan?.hopeless) return;
    if (plan?.round === table.round && !answering) return;
    let wanted = true;
    getPlan(code, answering ? undefined : table.round).then(
      (answer) => wanted && setKnown({ code, plan: answer }),
      // The game goes on as well without it.
      () => {},
    );
    return () => {
      wanted = false;
    };
  }, [code, game, table.round, rolled, answering]);
  return plan;
}

function needsText({ needs }: TeamPlan, players: BySeat<Player>): string | undefined {
  const [first, ...others] = SEATS.filter((seat) => needs[seat] > 0);
  if (first === undefined) return undefined;
  const count = needs[first];
  if (others.length === 0) return about(players[first], "plan:needs", { count });
  if (needs.every((each) => each === count)) return t("plan:all", { count });
  const list = [first, ...others].map((seat) => `${players[seat].name} ${needs[seat]}`).join(", ");
  return t("plan:several", { list });
}

function planText(plan: TeamPlan, players: BySeat<Player>): string {
  if (plan.taker !== null) return about(players[plan.taker], "plan:taker");
  const barred = plan.stay_out.map((seat) => about(players[seat], "plan:stayOut"));
  return [needsText(plan, players), ...barred].filter(Boolean).join(" ") || t("plan:free");
}

interface PlanLineProps {
  plan: TeamPlan | undefined;
  table: Table;
  players: BySeat<Player>;
}

/** The team's plan in a line. Between plans it keeps its room, so that the mat stays still. */
export function PlanLine({ plan, table, players }: PlanLineProps) {
  const wanted = useSettings().plan === "on";
  const { doomed, safe, round } = table;
  const hopeless = doomed || plan?.hopeless;
  if (!hopeless && !wanted) return null;
  const current = hopeless || (plan?.round === round && !safe);
  return (
    <p class={classes("plan", hopeless && "plan-hopeless", !current && "plan-stale")}>
      <Icon name={hopeless ? "warning" : "people"} />
      <span class="visually-hidden">{t("plan:label")} </span>
      <span role={hopeless ? "status" : undefined}>
        {hopeless ? t("plan:hopeless") : plan && planText(plan, players)}
      </span>
    </p>
  );
}
