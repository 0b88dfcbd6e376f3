import { useRef } from "preact/hooks";
import { Monkey } from "../../../art";
import { t, text } from "../../../i18n";
import { Button, Card, Checkbox, Choice, Icon } from "../../../ui";
import { Contradictions } from "../Contradictions";
import type { Checked } from "../calls";
import { More, NumberFields, Select, Toggles } from "../controls";
import { faultAt } from "../faults";
import {
  COUNTS,
  canBid,
  changed,
  firstGoal,
  type Goal,
  isPlace,
  POSES,
  placeList,
  ROUNDS,
  WHOS,
  withWho,
} from "../scenario";
import { colourOptions, placeOptions, type SectionProps } from "./sections";

interface PartProps {
  goal: Goal;
  change: (part: Partial<Goal>) => void;
}

/** The fault in words at a path under the goal's: "/at_most", or "" for the goal as a whole. */
type Problem = (path: string) => string | undefined;

function Bounds({ goal, change, problemAt }: PartProps & { problemAt: Problem }) {
  const bids = goal.exactly === "bid";
  const rivals = placeOptions().filter(({ value }) => value !== goal.who);
  return (
    <>
      <NumberFields
        fields={(["exactly", "at_least", "at_most"] as const).map((bound) => {
          const value = goal[bound];
          return {
            label: t(`editor:goal.${bound}`),
            value: value === "bid" ? undefined : value,
            disabled: value === "bid",
            error: problemAt(`/${bound}`),
            onChange: (typed) => change({ [bound]: typed }),
          };
        })}
      />
      {canBid(goal.who) && (
        <Checkbox
          label={t("editor:goal.bid")}
          checked={bids}
          onChange={(on) => change({ exactly: on ? "bid" : undefined })}
        />
      )}
      {isPlace(goal.who) && (
        <div class="fields fields-wider">
          {(["more_than", "fewer_than"] as const).map((bound) => (
            <Toggles
              key={bound}
              label={t(`editor:goal.${bound}`)}
              options={rivals}
              values={placeList(goal[bound])}
              onChange={(places) => change({ [bound]: places })}
            />
          ))}
        </div>
      )}
    </>
  );
}

const trumpFilters = { either: undefined, with: true, without: false };
const trumpChoices = ["either", "with", "without"] as const;

function Filters({ goal, change }: PartProps) {
  const filtered = [goal.rounds, goal.colour, goal.pose, goal.trump].some((f) => f !== undefined);
  return (
    <More summary={t("editor:filters.title")} startOpen={filtered}>
      <p class="muted">
        {t(goal.count === "monkeys" ? "editor:filters.eachMonkey" : "editor:filters.winner")}
      </p>
      <Toggles<number>
        label={t("editor:filters.rounds")}
        options={ROUNDS.map((value) => ({ value, label: `${value}` }))}
        values={goal.rounds}
        onChange={(rounds) => change({ rounds })}
      />
      <Toggles
        label={t("editor:filters.colours")}
        options={colourOptions()}
        values={goal.colour}
        onChange={(colour) => change({ colour })}
      />
      <Toggles
        label={t("editor:filters.poses")}
        options={POSES.map((value, index) => ({
          value,
          label: t(`workshop:pose.${value}`),
          art: <Monkey monkey={`b${index + 1}`} />,
        }))}
        values={goal.pose}
        onChange={(pose) => change({ pose })}
      />
      <Choice
        label={t("editor:filters.trump")}
        options={trumpChoices.map((value) => ({ value, label: t(`editor:filters.${value}`) }))}
        value={trumpChoices.find((choice) => trumpFilters[choice] === goal.trump) ?? null}
        onChange={(choice) => change({ trump: trumpFilters[choice] })}
      />
    </More>
  );
}

function Step({ goal, change }: PartProps) {
  const steps = ROUNDS.map((value) => ({ value, label: `${value}` }));
  return (
    <More summary={t("editor:order.title")} startOpen={goal.order !== undefined}>
      <Choice<number>
        label={t("editor:order.step")}
        hint={t("editor:order.hint")}
        options={[{ value: 0, label: t("editor:order.none") }, ...steps]}
        value={goal.order ?? 0}
        onChange={(order) => change({ order: order || undefined })}
      />
    </More>
  );
}

interface GoalFormProps {
  goal: Goal;
  number: number;
  sentence: string;
  problemAt: Problem;
  onChange: (goal: Goal) => void;
  /** Absent for the only goal. */
  onRemove: (() => void) | undefined;
}

function GoalForm({ goal, number, sentence, problemAt, onChange, onRemove }: GoalFormProps) {
  const problem = problemAt("");
  const part = { goal, change: (change: Partial<Goal>) => onChange(changed(goal, change)) };
  const title = t("editor:goal.title", { number });
  return (
    <fieldset class="goal-form stack" aria-label={title}>
      <div class="goal-form-header">
        <h3>{title}</h3>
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
      <div class="fields fields-wider">
        <Select
          label={t("editor:goal.who")}
          options={WHOS.map((value) => ({ value, label: t(`editor:who.${value}`) }))}
          value={goal.who}
          onChange={(who) => onChange(withWho(goal, who))}
        />
        <Select
          label={t("editor:goal.count")}
          options={COUNTS.map((value) => ({ value, label: t(`editor:count.${value}`) }))}
          value={goal.count ?? "tricks"}
          onChange={(count) => part.change({ count })}
        />
      </div>
      <Bounds {...part} problemAt={problemAt} />
      <Filters {...part} />
      <Step {...part} />
    </fieldset>
  );
}

export function Goals({ design, change, fault, checked }: SectionProps & { checked?: Checked }) {
  const goals = design.goal;
  const footer = useRef<HTMLDivElement>(null);
  // Words from before a fault, or before a goal came or went, might describe another goal.
  const current = !fault && checked?.briefing.goals.length === goals.length ? checked : undefined;
  function remove(index: number) {
    change({ goal: goals.filter((_, at) => at !== index) });
    footer.current?.querySelector("button")?.focus({ preventScroll: true });
  }
  return (
    <Card title={t("editor:goals")}>
      <p class="muted">{t("editor:goalsHint")}</p>
      {goals.map((goal, index) => (
        <GoalForm
          key={index}
          goal={goal}
          number={index + 1}
          sentence={text(current?.briefing.goals[index]?.text) || "…"}
          problemAt={(path) => faultAt(fault, `/goal/${index}${path}`)}
          onChange={(edited) =>
            change({ goal: goals.map((old, at) => (at === index ? edited : old)) })
          }
          onRemove={goals.length > 1 ? () => remove(index) : undefined}
        />
      ))}
      <Contradictions found={current?.contradictions ?? []} />
      <div class="row" ref={footer}>
        <Button icon="plus" onClick={() => change({ goal: [...goals, firstGoal()] })}>
          {t("editor:goal.add")}
        </Button>
      </div>
    </Card>
  );
}
