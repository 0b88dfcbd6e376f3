import "./draft.css";
import { useState } from "preact/hooks";
import { t, text } from "../i18n";
import type { Goal } from "../transport";
import { classes } from "../ui";
import { GoalPicture, type Setting } from "./GoalPicture";
import { GoalsDialog, type GoalsProps, settingOf } from "./Goals";
import { taskShapes } from "./shapes";
import { useFit } from "./useFit";

/** Lets the viewer choose among the free tasks. */
export interface DraftControl {
  selected: number | null;
  onPress: (task: number) => void;
}

interface TaskFaceProps {
  name: string;
  goals: readonly Goal[];
  sentence?: string;
  setting?: Setting;
}

/** What is printed on a `.task-card`. */
export function TaskFace({ name, goals, sentence, setting }: TaskFaceProps) {
  return (
    <>
      <bdi class="task-name">{name}</bdi>
      <span class="task-pictures">
        {goals.map((goal, index) => (
          <GoalPicture key={index} goal={goal} setting={setting} />
        ))}
      </span>
      {sentence && <span class="task-words">{sentence}</span>}
    </>
  );
}

/**
 * The tasks, as cards on the mat. A taken one keeps its place unseen, so that the rest stay under
 * the finger and it can be animated on its way out. Out of turn, a tap gives the sentences.
 */
export function Draft(props: GoalsProps & { control?: DraftControl }) {
  const { table, briefing, scenario, control } = props;
  const [reading, setReading] = useState(false);
  const mat = useFit<HTMLFieldSetElement>(["snug", "words", "names", "small"]);
  return (
    <>
      <fieldset
        ref={mat}
        class="draft"
        data-cards={table.tasks.length}
        aria-label={t("board:freeTasks")}
        aria-hidden={table.phase !== "draft"}
      >
        {table.tasks.map(({ taker }, index) => {
          const [name, sentence] = [briefing.tasks[index]?.name, briefing.tasks[index]?.text].map(
            text,
          );
          return (
            <button
              key={index}
              type="button"
              class={classes("task-card", taker !== null && "task-gone")}
              data-card={index}
              disabled={taker !== null}
              aria-label={`${name}: ${sentence}`}
              aria-pressed={control && control.selected === index}
              onClick={() => (control ? control.onPress(index) : setReading(true))}
            >
              <TaskFace
                name={name ?? ""}
                goals={taskShapes(scenario, index)}
                sentence={sentence}
                setting={settingOf(props)}
              />
            </button>
          );
        })}
      </fieldset>
      {reading && <GoalsDialog {...props} onClose={() => setReading(false)} />}
    </>
  );
}
