import { Portrait } from "../art";
import { t, text } from "../i18n";
import type { Briefing, BySeat, GoalProgress, GoalStatus, Table } from "../transport";
import { Icon } from "../ui";
import type { Player } from "./players";
import { progressText } from "./words";

const icons = { open: "flag", met: "check", failed: "close" } as const;

function Verdict({ status }: { status: GoalStatus }) {
  return (
    <span class="verdict" role="img" aria-label={t(`board:goal.${status}`)}>
      <Icon name={icons[status]} />
    </span>
  );
}

interface ProgressProps {
  progress: GoalProgress;
  player: Player | null;
  /** The goal's words already say whose it is. */
  named: boolean;
}

function Progress({ progress, player, named }: ProgressProps) {
  return (
    <li class={`progress progress-${progress.status}`}>
      {player ? <Portrait of={player.portrait} /> : <Icon name="people" />}
      {!named && <bdi class="progress-name">{player?.name ?? t("board:team")}</bdi>}
      <strong>{progressText(progress)}</strong>
      {progress.status !== "open" && <Verdict status={progress.status} />}
    </li>
  );
}

interface GoalsProps {
  table: Table;
  briefing: Briefing;
  players: BySeat<Player>;
}

/** One place's goal is addressed to whoever sits there, so that nobody has to count places. */
function Goal({ table, briefing, players, index }: GoalsProps & { index: number }) {
  const { status, progress } = table.goals[index] as Table["goals"][number];
  const words = briefing.goals[index];
  const owner = players[table.seats.findIndex(({ place }) => place === words?.who)];
  return (
    <li class={`goal goal-${status}`}>
      <Verdict status={status} />
      {owner ? (
        <p>
          <bdi class="goal-owner">{owner.name}</bdi>: {text(words?.task)}.
        </p>
      ) : (
        <p>{text(words?.text)}</p>
      )}
      <ul class="goal-progress plain-list">
        {progress.map((part) => (
          <Progress
            key={part.seat}
            progress={part}
            player={part.seat === null ? null : players[part.seat]}
            named={Boolean(owner) && progress.length === 1}
          />
        ))}
      </ul>
    </li>
  );
}

/** Each goal in words, with how far everyone that it concerns has come. */
export function Goals(props: GoalsProps) {
  const { goals } = props.table;
  return (
    <ul class="goals plain-list" aria-label={t("board:goals", { count: goals.length })}>
      {goals.map((_, index) => (
        <Goal key={index} index={index} {...props} />
      ))}
    </ul>
  );
}
