/** The goals of a scenario or of a task. Each shows as its sentence, and unfolds into its fields. */

import type { ComponentChildren } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { type Localised, t, text } from "../../../i18n";
import { Button, Icon } from "../../../ui";
import { Problem } from "../controls";
import { type Fault, faultAt, faultUnder } from "../faults";
import { changed, type Goal, replaced, taskGoal } from "../scenario";
import { GoalFields } from "./GoalFields";

const MOST_ALTERNATIVES = 6;

interface GoalProps {
  goal: Goal;
  onChange: (goal: Goal) => void;
  fault: Fault | undefined;
  /** Such as "/task/0/goal/1". */
  path: string;
}

function Alternatives({ goal: { any_of: ways = [] }, onChange, fault, path }: GoalProps) {
  function remove(index: number) {
    const [one, ...more] = replaced(ways, index);
    if (one) onChange(more.length > 0 ? { any_of: [one, ...more] } : one);
  }
  return (
    <>
      {ways.map((way, index) => {
        const number = index + 1;
        const title = t("editor:way.title", { number });
        const problemAt = (key: string) => faultAt(fault, `${path}/any_of/${index}${key}`);
        return (
          <fieldset key={`${ways.length} ${index}`} class="goal-part stack" aria-label={title}>
            <div class="goal-form-header">
              <strong>{title}</strong>
              <Button
                variant="quiet"
                icon="trash"
                label={t("editor:way.remove", { number })}
                onClick={() => remove(index)}
              />
            </div>
            <Problem text={problemAt("")} />
            <GoalFields
              alternative
              goal={way}
              problemAt={problemAt}
              onChange={(to) => onChange({ any_of: replaced(ways, index, to) })}
            />
          </fieldset>
        );
      })}
    </>
  );
}

function GoalBody(props: GoalProps) {
  const { goal, onChange, fault, path } = props;
  const ways = goal.any_of ?? [goal];
  const another = changed(taskGoal(), { who: ways[0]?.who });
  const forks = ways.length < MOST_ALTERNATIVES && !goal.order && goal.exactly !== "bid";
  return (
    <>
      {goal.any_of ? (
        <Alternatives {...props} />
      ) : (
        <GoalFields {...{ goal, onChange }} problemAt={(key) => faultAt(fault, path + key)} />
      )}
      {forks && (
        <div class="row">
          <Button
            variant="quiet"
            icon="plus"
            onClick={() => onChange({ any_of: [...ways, another] })}
          >
            {t("editor:way.add")}
          </Button>
        </div>
      )}
    </>
  );
}

interface GoalFormProps extends GoalProps {
  number: number;
  sentence: string;
  open: boolean;
  onOpen: (open: boolean) => void;
  onRemove: (() => void) | undefined;
}

function GoalForm({ number, sentence, open, onOpen, onRemove, ...props }: GoalFormProps) {
  const problem = faultAt(props.fault, props.path);
  const faulty = faultUnder(props.fault, props.path);
  useEffect(() => {
    if (faulty) onOpen(true);
  }, [faulty]);
  const title = t("editor:goal.title", { number });
  return (
    <fieldset class="goal-form stack" aria-label={title}>
      <div class="goal-form-header">
        <strong>{title}</strong>
        <Button
          variant="quiet"
          icon={open ? "up" : "pencil"}
          label={t("editor:goal.details", { number })}
          aria-expanded={open || faulty}
          onClick={() => onOpen(!open)}
        />
        {onRemove && (
          <Button
            variant="quiet"
            icon="trash"
            label={t("editor:goal.remove", { number })}
            onClick={onRemove}
          />
        )}
      </div>
      <p class={problem ? "goal-sentence field-error" : "goal-sentence"} aria-live="polite">
        <Icon name={problem ? "warning" : "flag"} /> {problem ?? sentence}
      </p>
      {(open || faulty) && <GoalBody {...props} />}
    </fieldset>
  );
}

interface GoalListProps {
  goals: Goal[];
  onChange: (goals: Goal[]) => void;
  /** As players will read them, while that is known. */
  sentences: Localised[] | undefined;
  fault: Fault | undefined;
  /** Such as "/task/0/goal". */
  path: string;
  /** The number of the first: goals are numbered through the whole scenario, as in a report. */
  from: number;
  blank: Goal;
  startOpen: boolean;
  /** Whether the last one may be removed. */
  mayBeEmpty: boolean;
  /** More ways to add one. */
  children: ComponentChildren;
}

export function GoalList({ goals, onChange, sentences, fault, path, ...list }: GoalListProps) {
  const [unfolded, setUnfolded] = useState<number[]>(list.startOpen ? [0] : []);
  const footer = useRef<HTMLDivElement>(null);
  function remove(index: number) {
    onChange(replaced(goals, index));
    setUnfolded(unfolded.filter((at) => at !== index).map((at) => (at > index ? at - 1 : at)));
    footer.current?.querySelector("button")?.focus({ preventScroll: true });
  }
  function add() {
    onChange([...goals, list.blank]);
    setUnfolded([...unfolded, goals.length]);
  }
  return (
    <>
      {goals.map((goal, index) => (
        <GoalForm
          // A field keeps what was typed in it, which must not pass to the next goal.
          key={`${goals.length} ${index}`}
          {...{ goal, fault }}
          path={`${path}/${index}`}
          number={list.from + index}
          sentence={text(sentences?.[index]) || "…"}
          open={unfolded.includes(index)}
          onOpen={(open) =>
            setUnfolded((now) => [...now.filter((at) => at !== index), ...(open ? [index] : [])])
          }
          onChange={(to) => onChange(replaced(goals, index, to))}
          onRemove={goals.length > 1 || list.mayBeEmpty ? () => remove(index) : undefined}
        />
      ))}
      <div class="row" ref={footer}>
        {list.children}
        <Button icon="plus" onClick={add}>
          {t("editor:goal.add")}
        </Button>
      </div>
    </>
  );
}
