import { useState } from "preact/hooks";
import { Portrait } from "../art";
import { t, text } from "../i18n";
import type { GoalProgress, GoalStatus, Place, Table } from "../transport";
import { Dialog, Icon } from "../ui";
import type { BoardProps } from "./Board";
import { GoalPicture, goalShapes } from "./GoalPicture";
import type { Player } from "./players";

const icons = { open: "flag", met: "check", failed: "close" } as const;

function Verdict({ status }: { status: GoalStatus }) {
  return (
    <span class={`verdict verdict-${status}`} role="img" aria-label={t(`board:goal.${status}`)}>
      <Icon name={icons[status]} />
    </span>
  );
}

function Count({ progress, player }: { progress: GoalProgress; player: Player | null }) {
  return (
    <li class={`progress progress-${progress.status}`}>
      {player ? <Portrait of={player.portrait} /> : <Icon name="people" />}
      <bdi class="progress-name">{player?.name ?? t("board:team")}</bdi>
      <strong>{progress.value}</strong>
      {progress.status !== "open" && <Verdict status={progress.status} />}
    </li>
  );
}

type GoalsProps = Pick<BoardProps, "table" | "briefing" | "scenario" | "players">;

/** One place's goal is addressed to whoever sits there, so that nobody has to count places. */
function Goal(props: GoalsProps & { index: number; onOpen?: () => void }) {
  const { table, briefing, scenario, players, index, onOpen } = props;
  const { status, progress } = table.goals[index] as Table["goals"][number];
  const words = briefing.goals[index];
  const shape = goalShapes(scenario)[index];
  const playerAt = (wanted?: Place | string) =>
    players[table.seats.findIndex(({ place }) => place === wanted)];
  const owner = playerAt(words?.who);
  return (
    <li class={`goal goal-${status}`}>
      <Verdict status={status} />
      {shape && <GoalPicture goal={shape} playerAt={playerAt} />}
      {owner ? (
        <p>
          <bdi class="goal-owner">{owner.name}</bdi>: {text(words?.task)}.
        </p>
      ) : (
        <p>{text(words?.text)}</p>
      )}
      <ul class="goal-progress plain-list">
        {progress.map((part) => (
          <Count
            key={part.seat}
            progress={part}
            player={part.seat === null ? null : players[part.seat]}
          />
        ))}
      </ul>
      {onOpen && (
        <button
          type="button"
          class="opener"
          aria-label={t("board:aboutGoal", { number: index + 1 })}
          onClick={onOpen}
        />
      )}
    </li>
  );
}

/** Each goal as a picture, with everyone's count. A tap gives the sentences that have no room. */
export function Goals(props: GoalsProps) {
  const [open, setOpen] = useState(false);
  const { goals } = props.table;
  const title = t("board:goals", { count: goals.length });
  const list = (look: string, onOpen?: () => void) => (
    <ul class={`goals ${look} plain-list`} aria-label={title}>
      {goals.map((_, index) => (
        <Goal key={index} index={index} onOpen={onOpen} {...props} />
      ))}
    </ul>
  );
  return (
    <>
      {list("goals-strip", () => setOpen(true))}
      {open && (
        <Dialog title={title} onClose={() => setOpen(false)}>
          {list("goals-told")}
        </Dialog>
      )}
    </>
  );
}
