import type { ComponentChildren } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { navigate } from "../app";
import {
  type GameState,
  goalSentences,
  goalStatuses,
  type Player,
  playSound,
  scenarioTitle,
  seatPlayers,
} from "../board";
import { HouseRulesNotice, hasHouseRules } from "../groups/HouseRules";
import { list, t, text } from "../i18n";
import { type BySeat, getScenarios, SEATS, type Seat } from "../transport";
import { Button, Dialog, ErrorNotice, useAction, useLoad } from "../ui";
import { Celebration } from "./Celebration";
import type { GameActions } from "./Game";
import { GameReview } from "./GameReview";
import { WayBack } from "./origin";

interface EndPanelProps {
  state: GameState;
  players: BySeat<Player>;
  title: string;
  actions: GameActions;
  children: ComponentChildren;
}

/** Past this many letters, failed tasks go by their names alone. */
const longVerdict = 140;

/** Names the goals that failed, and no player. */
function Verdict({ state: { result, table, briefing, next } }: { state: GameState }) {
  if (result === "won" && next?.new_run) return <p>{t("game:end.campaignDone")}</p>;
  const statuses = goalStatuses(table);
  if (result === "won") return <p>{t("game:end.met", { count: statuses.length })}</p>;
  const lost = (words: string[]) => words.filter((_, index) => statuses[index] === "failed");
  const sentences = lost(goalSentences(briefing));
  const names = [
    ...briefing.goals.map((goal) => text(goal.text)),
    ...briefing.tasks.map((task) => `${text(task.name)}.`),
  ];
  const failed = sentences.join().length > longVerdict ? lost(names) : sentences;
  if (failed.length === 0) return <p>{t("game:end.clash")}</p>;
  return (
    <p>
      {t("game:end.failed", { count: failed.length })} <strong>{failed.join(" ")}</strong>
    </p>
  );
}

/** The campaign's following scenario, where it is this seat that chooses what comes next. */
function useFollowing({ number, group, host, seat, next }: GameState): number | undefined {
  const chooses = seat === host && (!group || group.way.picks_scenario) && next?.number === number;
  const { value: last = 0 } = useLoad(
    async () => (chooses ? (group?.scenarios ?? (await getScenarios()).length) : 0),
    [chooses, group?.scenarios],
  );
  return number !== null && number < last ? number + 1 : undefined;
}

function NextSteps({
  state,
  players,
  actions,
  seat,
}: Omit<EndPanelProps, "title" | "children"> & { seat: Seat }) {
  const following = useFollowing(state);
  const lost = state.result !== "won";
  const go = useAction(async (scenario?: number) => {
    if (scenario !== undefined) await actions.chooseNext(scenario);
    await actions.ready(state.game, !state.seats[seat].ready);
  });
  const kind = state.challenge?.kind;
  if (!state.next && kind) {
    return (
      <Button variant="primary" busy>
        {t("challenges:inventing")}
      </Button>
    );
  }
  if (!state.next)
    return (
      <Button href="#/" icon="home">
        {t("common:home")}
      </Button>
    );

  if (hasHouseRules(state.next.briefing)) {
    return (
      <div class="end-wide">
        <HouseRulesNotice next group={state.group} scenario={state.next.number} />
      </div>
    );
  }

  const awaited = SEATS.filter((other) => {
    const { player, ready, stand_in } = state.seats[other];
    return player === "human" && !ready && !stand_in;
  });
  if (state.seats[seat].ready) {
    return (
      <>
        <p class="end-wide" role="status">
          {t("game:end.waiting", { names: list(awaited.map((other) => players[other].name)) })}
        </p>
        <Button onClick={() => go.run()}>{t("game:end.notReady")}</Button>
      </>
    );
  }
  const title = scenarioTitle(state.next.briefing, state.next.number);
  const moving =
    (kind === "mission" && !lost) || title !== scenarioTitle(state.briefing, state.number);
  // A loss that sends a group back to the start is no step onwards either.
  const restarts = state.next.new_run || (state.group?.way.loss_restarts && moving && lost);
  const step = restarts ? "restart" : moving ? "next" : "again";
  const onwards = following !== undefined && !lost;
  return (
    <>
      {moving && !state.group && <p class="end-wide muted">{t("game:end.upNext", { title })}</p>}
      <Button
        variant={onwards || (kind === "daily" && !state.practice) ? "secondary" : "primary"}
        icon={step === "next" ? "next" : "again"}
        busy={go.busy}
        onClick={() => go.run()}
      >
        {t(kind && (moving || kind === "daily") ? `challenges:next.${kind}` : `game:end.${step}`)}
      </Button>
      {following !== undefined && (
        <Button
          variant={onwards ? "primary" : "secondary"}
          icon="next"
          onClick={() => go.run(following)}
        >
          {t("game:end.next")}
        </Button>
      )}
      <ErrorNotice error={go.error} />
    </>
  );
}

/** How the game ended, with every next step one press away. */
export function EndPanel({ state, players, title, actions, children }: EndPanelProps) {
  const [reviewing, setReviewing] = useState(false);
  const heading = useRef<HTMLHeadingElement>(null);
  const won = state.result === "won";
  useEffect(() => {
    // Not in the task that draws the panel, which would then have to lay it out as well.
    const timer = setTimeout(() => {
      playSound(won ? "won" : "lost");
      heading.current?.focus({ preventScroll: true });
      heading.current?.closest(".board-dock")?.scrollIntoView({ block: "nearest" });
    }, 30);
    return () => clearTimeout(timer);
  }, []);
  return (
    <div class="end">
      <div class="end-head">
        <Celebration won={won} />
        <h2 ref={heading} tabIndex={-1}>
          {title}
        </h2>
        <Verdict state={state} />
      </div>
      <div class="end-buttons">
        {state.seat !== null && (
          <NextSteps state={state} players={players} actions={actions} seat={state.seat} />
        )}
        {state.record && (
          <Button icon="chart" onClick={() => setReviewing(true)}>
            {t("review:title")}
          </Button>
        )}
        <WayBack code={state.code} />
        {children}
      </div>
      {reviewing && state.record && (
        <Dialog wide title={t("review:title")} onClose={() => setReviewing(false)}>
          <GameReview
            game={{ ...state, id: state.game_id, record: state.record }}
            room={state.seat === null ? undefined : state.code}
            playersAt={(event) => seatPlayers(state, event)}
            onRevisit={(seat, step) =>
              navigate(`/replay/${state.game_id}?room=${state.code}&seat=${seat}&step=${step}`)
            }
          />
        </Dialog>
      )}
    </div>
  );
}
