/** What the team must do: its goals, the tasks that it shares out, and rules in plain words. */

import { useRef, useState } from "preact/hooks";
import { t } from "../../../i18n";
import { Button, Card } from "../../../ui";
import { Contradictions } from "../Contradictions";
import type { Checked } from "../calls";
import { Problem } from "../controls";
import { faultAt } from "../faults";
import { changed, firstGoal, firstNumberIn, replaced, type Task, taskGoal } from "../scenario";
import { goalsForTask, withExample } from "./borrowing";
import { ExamplesButton } from "./Examples";
import { GoalList } from "./GoalList";
import type { SectionProps } from "./sections";
import { Worded } from "./Worded";

const MOST_TASKS = 6;

type CheckedProps = SectionProps & { checked: Checked | undefined };

/** Words from before a fault, or before a goal came or went, might describe another goal. */
function wordsOf({ design, fault, checked }: CheckedProps): Checked | undefined {
  const shape = (of: typeof design) =>
    `${of.goal?.length ?? 0} ${of.task?.map(({ goal }) => goal.length) ?? ""}`;
  return !fault && checked && shape(checked.scenario) === shape(design) ? checked : undefined;
}

export function Goals(props: CheckedProps) {
  const { design, change, fault } = props;
  const { goal: goals = [] } = design;
  const words = wordsOf(props);
  return (
    <Card title={t("editor:goals")}>
      <p class="muted">{t("editor:goalsHint")}</p>
      <GoalList
        {...{ goals, fault }}
        onChange={(goal) => change({ goal })}
        sentences={words?.briefing.goals.map((goal) => goal.text)}
        path="/goal"
        from={1}
        blank={firstGoal()}
        startOpen={goals.length === 1}
        mayBeEmpty
      >
        <ExamplesButton onPick={(example) => change(withExample(design, example))} />
      </GoalList>
      <Problem text={faultAt(fault, "/goal")} />
      <Contradictions found={words?.contradictions ?? []} />
    </Card>
  );
}

/** The focus goes to the button that adds, when the one that removed has gone. */
function useFooter() {
  const ref = useRef<HTMLDivElement>(null);
  return { ref, focus: () => ref.current?.querySelector("button")?.focus({ preventScroll: true }) };
}

export function Tasks(props: CheckedProps) {
  const { design, change, fault } = props;
  const { task: tasks = [] } = design;
  const words = wordsOf(props);
  const [added, setAdded] = useState<number>();
  const footer = useFooter();
  function form(task: Task, index: number) {
    const number = index + 1;
    const title = t("editor:task.title", { number });
    const set = (part: Partial<Task>) =>
      change({ task: replaced(tasks, index, changed(task, part)) });
    function remove() {
      change({ task: replaced(tasks, index) });
      setAdded(undefined);
      footer.focus();
    }
    return (
      <fieldset key={`${tasks.length} ${index}`} class="task-form stack" aria-label={title}>
        <div class="goal-form-header">
          <h3>{title}</h3>
          <Button
            variant="quiet"
            icon="trash"
            label={t("editor:task.remove", { number })}
            onClick={remove}
          />
        </div>
        <Problem text={faultAt(fault, `/task/${index}`)} />
        <Worded
          label={t("editor:task.name")}
          value={task.name}
          error={faultAt(fault, `/task/${index}/name`)}
          onChange={(name) => set({ name: name || undefined })}
        />
        <GoalList
          goals={task.goal}
          onChange={(goal) => set({ goal })}
          sentences={words?.briefing.tasks[index]?.goals.map((goal) => goal.text)}
          fault={fault}
          path={`/task/${index}/goal`}
          from={firstNumberIn(design, index)}
          blank={taskGoal()}
          startOpen={index === added}
          mayBeEmpty={false}
        >
          <ExamplesButton
            forTask
            onPick={(example) => set({ goal: [...task.goal, ...goalsForTask(example)] })}
          />
        </GoalList>
      </fieldset>
    );
  }
  function add() {
    change({ task: [...tasks, { goal: [taskGoal()] }] });
    setAdded(tasks.length);
  }
  return (
    <Card title={t("editor:tasks")}>
      <p class="muted">{t("editor:tasksHint")}</p>
      {tasks.map(form)}
      <Contradictions tasks found={words?.impossible_tasks ?? []} />
      <div class="row" ref={footer.ref}>
        <Button icon="plus" disabled={tasks.length >= MOST_TASKS} onClick={add}>
          {t("editor:task.add")}
        </Button>
        {tasks.length < MOST_TASKS && (
          <ExamplesButton
            forTask
            label={t("editor:examples.task")}
            onPick={(example) =>
              change({ task: [...tasks, { name: example.name, goal: goalsForTask(example) }] })
            }
          />
        )}
      </div>
    </Card>
  );
}

export function HouseRules({ design: { house_rules: rules = [] }, change, fault }: SectionProps) {
  const footer = useFooter();
  function remove(index: number) {
    change({ house_rules: replaced(rules, index) });
    footer.focus();
  }
  return (
    <Card title={t("editor:house.title")}>
      <p class="muted">{t("editor:house.hint")}</p>
      {rules.map((rule, index) => (
        <div key={index} class="house-rule">
          <Worded
            multiline
            label={t("editor:house.rule", { number: index + 1 })}
            value={rule}
            error={faultAt(fault, `/house_rules/${index}`)}
            onChange={(to) => change({ house_rules: replaced(rules, index, to) })}
          />
          <Button
            variant="quiet"
            icon="trash"
            label={t("editor:house.remove", { number: index + 1 })}
            onClick={() => remove(index)}
          />
        </div>
      ))}
      <Problem text={faultAt(fault, "/house_rules")} />
      <div class="row" ref={footer.ref}>
        <Button icon="plus" onClick={() => change({ house_rules: [...rules, ""] })}>
          {t("editor:house.add")}
        </Button>
      </div>
    </Card>
  );
}
