/** The fields that say what a goal, or its second count, counts. */

import { Monkey } from "../../../art";
import { t } from "../../../i18n";
import { Button, Choice } from "../../../ui";
import { More, numberOptions, Problem, Select, Toggles } from "../controls";
import { COUNTS, changed, type Measure, type Pattern, POSES, ROUNDS, replaced } from "../scenario";
import { colourOptions } from "./sections";

export interface PartProps<T> {
  value: T;
  change: (part: Partial<T>) => void;
  /** The fault in words at a path under this part's, such as "/at_most". */
  problemAt: (path: string) => string | undefined;
}

const SUMS = [3, 4, 5, 6, 7, 8, 9, 10, 11, 12];
const MONKEYS_IN_A_TRICK = 3;
const trumpFilters = { either: undefined, with: true, without: false };
const trumpChoices = ["either", "with", "without"] as const;

export function CountSelect({ value, change, label }: PartProps<Measure> & { label: string }) {
  return (
    <Select
      label={label}
      options={COUNTS.map((count) => ({ value: count, label: t(`editor:count.${count}`) }))}
      value={value.count ?? "tricks"}
      onChange={(count) => change({ count })}
    />
  );
}

function PatternFields({ value, change }: Omit<PartProps<Pattern>, "problemAt">) {
  return (
    <>
      <Toggles
        label={t("editor:filters.colours")}
        options={colourOptions()}
        values={value.colour}
        onChange={(colour) => change({ colour })}
      />
      <Toggles
        label={t("editor:filters.poses")}
        options={POSES.map((pose, index) => ({
          value: pose,
          label: t(`workshop:pose.${pose}`),
          art: <Monkey monkey={`b${index + 1}`} />,
        }))}
        values={value.pose}
        onChange={(pose) => change({ pose })}
      />
      <Choice
        label={t("editor:filters.trump")}
        options={trumpChoices.map((key) => ({ value: key, label: t(`editor:filters.${key}`) }))}
        value={trumpChoices.find((choice) => trumpFilters[choice] === value.trump) ?? null}
        onChange={(choice) => change({ trump: trumpFilters[choice] })}
      />
    </>
  );
}

function Holds({ value: { holds = [] }, change, problemAt }: PartProps<Measure>) {
  return (
    <>
      {holds.map((pattern, index) => {
        const number = index + 1;
        const title = t("editor:trick.holds", { number });
        return (
          <fieldset key={index} class="goal-part stack" aria-label={title}>
            <div class="goal-form-header">
              <strong>{title}</strong>
              <Button
                variant="quiet"
                icon="trash"
                label={t("editor:trick.remove", { number })}
                onClick={() => change({ holds: replaced(holds, index) })}
              />
            </div>
            <PatternFields
              value={pattern}
              change={(part) => change({ holds: replaced(holds, index, changed(pattern, part)) })}
            />
            <Problem text={problemAt(`/holds/${index}`)} />
          </fieldset>
        );
      })}
      {holds.length < MONKEYS_IN_A_TRICK && (
        <div class="row">
          <Button icon="plus" onClick={() => change({ holds: [...holds, { colour: ["brown"] }] })}>
            {t("editor:trick.add")}
          </Button>
        </div>
      )}
    </>
  );
}

export function Filters(props: PartProps<Measure>) {
  const { value, change } = props;
  const { count, rounds, colour, pose, trump, led, holds, sum } = value;
  const described = count === "monkeys" ? "eachMonkey" : count === "leads" ? "led" : "winner";
  return (
    <>
      <More
        summary={t("editor:filters.title")}
        startOpen={(rounds ?? colour ?? pose ?? trump) !== undefined}
      >
        <Toggles<number>
          label={t("editor:filters.rounds")}
          options={numberOptions(ROUNDS)}
          values={rounds}
          onChange={(chosen) => change({ rounds: chosen })}
        />
        <p class="muted">{t(`editor:filters.${described}`)}</p>
        <PatternFields value={value} change={change} />
      </More>
      <More summary={t("editor:trick.title")} startOpen={Boolean(led ?? holds ?? sum)}>
        <Toggles
          label={t("editor:trick.led")}
          options={colourOptions()}
          values={led}
          onChange={(chosen) => change({ led: chosen })}
        />
        <Toggles<number>
          label={t("editor:trick.sum")}
          hint={t("editor:trick.sumHint")}
          options={numberOptions(SUMS)}
          values={sum}
          onChange={(chosen) => change({ sum: chosen })}
        />
        <Holds {...props} />
      </More>
    </>
  );
}
