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

function Progress({ progress, player }: { progress: GoalProgress; player: Player | null }) {
  return (
    <li class={`progress progress-${progress.status}`}>
      {player ? <Portrait of={player.portrait} /> : <Icon name="people" />}
      <bdi class="progress-name">{player?.name ?? t("board:team")}</bdi>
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

/** Each goal in words, with how far everyone that it concerns has come. */
export function Goals({ table, briefing, players }: GoalsProps) {
  return (
    <ul class="goals plain-list" aria-label={t("board:goals", { count: table.goals.length })}>
      {table.goals.map(({ status, progress }, index) => (
        <li key={index} class={`goal goal-${status}`}>
          <Verdict status={status} />
          <p>{text(briefing.goals[index]?.text)}</p>
          <ul class="goal-progress plain-list">
            {progress.map((part) => (
              <Progress
                key={part.seat}
                progress={part}
                player={part.seat === null ? null : players[part.seat]}
              />
            ))}
          </ul>
        </li>
      ))}
    </ul>
  );
}
