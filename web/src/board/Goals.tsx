import { Fragment } from "preact";
import { useState } from "preact/hooks";
import { Cards, Portrait } from "../art";
import { t, text } from "../i18n";
import type { Goal, GoalProgress, GoalState, GoalStatus, Place, Seat } from "../transport";
import { classes, Dialog, Icon } from "../ui";
import type { BoardProps } from "./Board";
import { GoalPicture, Or, type Setting } from "./GoalPicture";
import { COMPARISONS, listed, taskShapes } from "./shapes";
import { useFit } from "./useFit";

export type GoalsProps = Pick<BoardProps, "table" | "briefing" | "scenario" | "players">;

/** One of the scenario's goals, or a task with all of its own. */
interface Entry {
  status: GoalStatus;
  /** Whoever has it is addressed by name, so that nobody has to count places. */
  owner: Seat | null;
  sentence: string;
  parts: { shape?: Goal; state: GoalState }[];
  task?: { index: number; name: string };
}

function seatAt({ table }: GoalsProps, wanted?: string): Seat | null {
  const seat = table.seats.findIndex(({ place }) => place === wanted);
  return seat < 0 ? null : (seat as Seat);
}

export const settingOf = (props: GoalsProps): Setting => ({
  playerAt: (place: Place) => props.players[seatAt(props, place) ?? 0],
  crowned: props.scenario?.table?.trump_colour !== undefined,
});

function entries(props: GoalsProps): Entry[] {
  const { table, briefing, scenario } = props;
  const goals = table.goals.map((state, index) => {
    const words = briefing.goals[index];
    const owner = seatAt(props, words?.who);
    const sentence = owner === null ? text(words?.text) : `${text(words?.task)}.`;
    const parts = [{ shape: listed(scenario?.goal)[index], state }];
    return { status: state.status, owner, sentence, parts };
  });
  const tasks = table.tasks.map(({ status, taker, goals: states }, index) => ({
    status,
    owner: taker,
    sentence: text(briefing.tasks[index]?.text),
    parts: states.map((state, part) => ({ shape: taskShapes(scenario, index)[part], state })),
    task: { index, name: text(briefing.tasks[index]?.name) },
  }));
  return [...goals, ...tasks];
}

const icons = { open: "flag", met: "check", failed: "close" } as const;

function Verdict({ status }: { status: GoalStatus }) {
  return (
    <span class={`verdict verdict-${status}`} role="img" aria-label={t(`board:goal.${status}`)}>
      <Icon name={icons[status]} />
    </span>
  );
}

type EntryProps = GoalsProps & { entry: Entry };

function Count({ progress, players, entry }: EntryProps & { progress: GoalProgress }) {
  const player = progress.seat === null ? null : players[progress.seat];
  const rival = entry.task && progress.seat !== entry.owner;
  const values = [progress.value, ...COMPARISONS.flatMap((key) => progress[key] ?? [])];
  return (
    <li class={classes("progress", `progress-${progress.status}`, rival && "progress-rival")}>
      {player ? <Portrait of={player.portrait} /> : <Icon name="people" />}
      <bdi class="progress-name">{player?.name ?? t("board:team")}</bdi>
      <strong>{values.join(":")}</strong>
      {progress.status !== "open" && <Verdict status={progress.status} />}
    </li>
  );
}

/** A picture over its counts. A choice of goals is one of these for each. */
function Part(props: EntryProps & Entry["parts"][number]) {
  const { shape, state } = props;
  const shapes = shape?.any_of ?? [shape];
  const states = state.alternatives ?? shapes.map(() => state);
  return states.map(({ status, progress }, index) => {
    const goal = shapes[index];
    return (
      <Fragment key={index}>
        {index > 0 && <Or />}
        <div class={classes("goal-part", state.alternatives && `goal-way-${status}`)}>
          {goal && <GoalPicture goal={goal} setting={settingOf(props)} />}
          <ul class="goal-progress plain-list">
            {progress.map((each) => (
              <Count key={each.seat} {...props} progress={each} />
            ))}
          </ul>
        </div>
      </Fragment>
    );
  });
}

function GoalCard(props: EntryProps & { number: number; onOpen?: () => void }) {
  const { entry, players, number, onOpen } = props;
  const { status, task, sentence } = entry;
  const owner = entry.owner === null ? undefined : players[entry.owner];
  const look = task && ["goal-task", !owner && "goal-free", owner?.you && "goal-own"];
  return (
    <li class={classes("goal", `goal-${status}`, ...(look ?? []))} data-task={task?.index}>
      <Verdict status={status} />
      <div class="goal-parts">
        {entry.parts.map((part, index) => (
          <Part key={index} {...props} {...part} />
        ))}
      </div>
      <p class="goal-words">
        {task && (
          <span class="goal-name">
            <Cards /> <bdi>{task.name}</bdi>{" "}
          </span>
        )}
        {owner && (
          <>
            <bdi class="goal-owner">{owner.name}</bdi>:{" "}
          </>
        )}
        {sentence}
      </p>
      {onOpen && (
        <button
          type="button"
          class="opener"
          aria-label={
            task ? t("board:aboutTask", { task: task.name }) : t("board:aboutGoal", { number })
          }
          onClick={onOpen}
        />
      )}
    </li>
  );
}

const title = ({ table }: GoalsProps) =>
  t("board:goals", { count: table.goals.length + table.tasks.length });

const cards = (props: GoalsProps, all: Entry[], onOpen?: () => void) =>
  all.map((entry, index) => (
    <GoalCard key={index} {...props} entry={entry} number={index + 1} onOpen={onOpen} />
  ));

/** Every goal and task in words. */
export function GoalsDialog(props: GoalsProps & { onClose: () => void }) {
  return (
    <Dialog title={title(props)} onClose={props.onClose}>
      <ul class="goals goals-told plain-list" aria-label={title(props)}>
        {cards(props, entries(props))}
      </ul>
    </Dialog>
  );
}

/** A lone goal has room for its sentence, if that has no more letters than this. */
const shortSentence = 100;

/** Each goal as a picture, with everyone's count. A tap gives the sentences that have no room. */
export function Goals(props: GoalsProps) {
  const [open, setOpen] = useState(false);
  const all = entries(props);
  const worded = all.length === 1 && all.every(({ sentence }) => sentence.length <= shortSentence);
  const layout = `${title(props)} ${all.map(({ owner }) => owner)}`;
  const strip = useFit<HTMLUListElement>(["rivals", "small", "stacked", "rows"], [layout]);
  return (
    <>
      <ul
        ref={strip}
        class={classes("goals goals-strip plain-list", worded && "goals-worded")}
        aria-label={title(props)}
      >
        {cards(props, all, () => setOpen(true))}
      </ul>
      {open && <GoalsDialog {...props} onClose={() => setOpen(false)} />}
    </>
  );
}
