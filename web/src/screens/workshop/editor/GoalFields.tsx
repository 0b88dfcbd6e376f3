/** The fields of one goal that is not a choice of several. The rarer ones are folded away. */

import { t } from "../../../i18n";
import { Checkbox, Choice } from "../../../ui";
import { More, NumberFields, numberOptions, Problem, Select, Toggles } from "../controls";
import {
  COMPARISONS,
  canBid,
  changed,
  type Goal,
  isOnePlayer,
  isSecondCount,
  placeList,
  ROUNDS,
  WHOS,
  withWho,
} from "../scenario";
import { CountSelect, Filters, type PartProps } from "./Filters";
import { placeOptions } from "./sections";

type GoalProps = PartProps<Goal>;

function Bounds({ value: goal, change, problemAt }: GoalProps) {
  return (
    <NumberFields
      fields={(["exactly", "at_least", "at_most"] as const).map((bound) => {
        const value = goal[bound];
        const elsewhere = value === "bid" || Array.isArray(value);
        return {
          label: t(`editor:goal.${bound}`),
          value: elsewhere ? undefined : value,
          disabled: elsewhere,
          error: problemAt(`/${bound}`),
          onChange: (typed) => change({ [bound]: typed }),
        };
      })}
    />
  );
}

function Rival({ bound, ...props }: GoalProps & { bound: (typeof COMPARISONS)[number] }) {
  const { value: goal, change, problemAt } = props;
  const rivals = goal[bound];
  const places = placeOptions().filter(({ value }) => value !== goal.who);
  const starts = {
    none: undefined,
    ...(isOnePlayer(goal.who) && { others: "others", places: [places[0]?.value] }),
    count: { count: goal.count ?? "tricks" },
  };
  const kind = isSecondCount(rivals) ? "count" : rivals === "others" ? rivals : rivals && "places";
  const label = t(`editor:goal.${bound}`);
  const second = isSecondCount(rivals) && {
    value: rivals,
    change: (part: object) => change({ [bound]: changed(rivals, part) }),
    problemAt: (path: string) => problemAt(`/${bound}${path}`),
  };
  return (
    <>
      <Select
        label={label}
        error={problemAt(`/${bound}`)}
        options={Object.keys(starts).map((key) => ({
          value: key as keyof typeof starts,
          label: t(`editor:compare.${key}`),
        }))}
        value={kind ?? "none"}
        onChange={(chosen) => change({ [bound]: starts[chosen] })}
      />
      {kind === "places" && (
        <Toggles
          label={t("editor:compare.whom", { comparison: label })}
          options={places}
          values={placeList(rivals)}
          onChange={(chosen) => change({ [bound]: chosen })}
        />
      )}
      {second && (
        <fieldset class="goal-part" aria-label={t("editor:compare.second", { comparison: label })}>
          <CountSelect {...second} label={t("editor:compare.secondCount")} />
          <Filters {...second} />
        </fieldset>
      )}
    </>
  );
}

function Comparisons(props: GoalProps) {
  const { value: goal, change, problemAt } = props;
  const used = COMPARISONS.some((bound) => goal[bound]) || goal.within !== undefined;
  return (
    <More summary={t("editor:compare.title")} startOpen={used}>
      {COMPARISONS.map((bound) => (
        <Rival key={bound} bound={bound} {...props} />
      ))}
      {goal.who === "each" && (
        <NumberFields
          fields={[
            {
              label: t("editor:goal.within"),
              value: goal.within,
              error: problemAt("/within"),
              onChange: (within) => change({ within }),
            },
          ]}
        />
      )}
    </More>
  );
}

/** `alternative`: it is one of an `any_of`, which has no bid and no step. */
function Conditions({ alternative, ...props }: GoalProps & { alternative: boolean }) {
  const { value: goal, change, problemAt } = props;
  const { exactly, always, order } = goal;
  const numbers = exactly === "bid" || exactly === undefined ? [] : [exactly].flat();
  const usual = Array.from({ length: goal.count === "monkeys" ? 19 : 7 }, (_, number) => number);
  const offered = [...new Set([...usual, ...numbers])].sort((a, b) => a - b);
  const used = Boolean(always ?? order) || exactly === "bid" || Array.isArray(exactly);
  return (
    <More summary={t("editor:conditions.title")} startOpen={used}>
      <Toggles
        label={t("editor:conditions.numbers")}
        options={numberOptions(offered)}
        values={numbers}
        onChange={(chosen) => change({ exactly: chosen.length > 1 ? chosen : chosen[0] })}
      />
      <div>
        {canBid(goal.who) && !alternative && (
          <Checkbox
            label={t("editor:goal.bid")}
            checked={exactly === "bid"}
            onChange={(on) => change({ exactly: on ? "bid" : undefined })}
          />
        )}
        <Checkbox
          label={t("editor:goal.always")}
          checked={always ?? false}
          onChange={(on) => change({ always: on || undefined })}
        />
        <Problem text={problemAt("/always")} />
      </div>
      {!alternative && (
        <Choice<number>
          label={t("editor:goal.order")}
          hint={t("editor:order.hint")}
          options={[{ value: 0, label: t("editor:order.none") }, ...numberOptions(ROUNDS)]}
          value={order ?? 0}
          onChange={(step) => change({ order: step || undefined })}
        />
      )}
      <Problem text={problemAt("/order")} />
    </More>
  );
}

interface GoalFieldsProps {
  goal: Goal;
  onChange: (goal: Goal) => void;
  problemAt: GoalProps["problemAt"];
  alternative?: boolean;
}

export function GoalFields({ goal, onChange, problemAt, alternative = false }: GoalFieldsProps) {
  const part: GoalProps = { value: goal, change: (to) => onChange(changed(goal, to)), problemAt };
  return (
    <>
      <div class="fields fields-wider">
        {goal.who && (
          <Select
            label={t("editor:goal.who")}
            options={WHOS.map((value) => ({ value, label: t(`editor:who.${value}`) }))}
            value={goal.who}
            onChange={(who) => onChange(withWho(goal, who))}
          />
        )}
        <CountSelect {...part} label={t("editor:goal.count")} />
      </div>
      <Bounds {...part} />
      <div>
        <Filters {...part} />
        <Comparisons {...part} />
        <Conditions {...part} alternative={alternative} />
      </div>
    </>
  );
}
