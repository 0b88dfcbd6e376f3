import "./picture.css";
import { Fragment } from "preact";
import {
  Banana,
  Blossom,
  Crown,
  Face,
  type Fur,
  furs,
  LeadToken,
  Mark,
  Monkey,
  Portrait,
  poses,
  Statue,
} from "../art";
import { t } from "../i18n";
import type { ColourWord, Comparison, Goal, Measure, Pattern, Place } from "../transport";
import { Icon } from "../ui";
import type { Player } from "./players";
import { COMPARISONS, isMeasure, listed, runs } from "./shapes";

/** What a picture takes from its table. */
export interface Setting {
  playerAt?: (place: Place) => Player | undefined;
  /** Trumps come from a colour, and not only from bananas. */
  crowned?: boolean;
}

const poseWords = ["back", "standing", "side", "upside-down"];
const furWords: Record<Fur, ColourWord> = { b: "brown", w: "white", g: "grey" };
const signs = { more_than: ">", fewer_than: "<", same_as: "=" };

const fursOf = (words: Pattern["colour"]) =>
  furs.filter((fur) => listed(words).includes(furWords[fur]));
const marks = (some: readonly Fur[]) => some.map((fur) => <Mark key={fur} fur={fur} />);
const tag = (words: string) => <span class="goal-tag">{words}</span>;

function counted({ count }: Measure) {
  if (count === "colours") return marks(furs);
  if (count === "poses") return poses.map((pose) => <Statue key={pose} pose={pose} />);
  if (count === "streak") return [1, 2, 3].map((link) => <Blossom key={link} />);
  return count === "leads" ? <LeadToken /> : <Blossom />;
}

/** The monkeys that pass a filter. With `faced`, a face stands for those of any pose. */
function monkeys({ colour, pose, trump }: Pattern, { crowned }: Setting, faced = false) {
  const wanted = fursOf(colour);
  const only = wanted.length === 1 ? wanted[0] : undefined;
  const figures = poses
    .filter((each) => listed<string>(pose).includes(poseWords[each - 1] as string))
    .map((each) =>
      only ? <Monkey key={each} monkey={`${only}${each}`} /> : <Statue key={each} pose={each} />,
    );
  return (
    <>
      {figures.length > 0 ? figures : faced && <Face fur={only} />}
      {marks(wanted)}
      {trump === false && <Icon name="close" />}
      {trump !== undefined && (crowned ? <Crown /> : <Banana spent={!trump} />)}
    </>
  );
}

/** What is counted. All that it asks of the whole trick lies on a little mat. */
function measure(what: Measure, setting: Setting) {
  const [rounds, sums, patterns] = [
    listed(what.rounds),
    listed(what.sum),
    listed<Pattern>(what.holds),
  ];
  return (
    <>
      {what.count !== "monkeys" && <span class="goal-counted">{counted(what)}</span>}
      {monkeys(what, setting, what.count === "monkeys")}
      {what.led && (
        <span class="goal-trick">
          <LeadToken />
          {marks(fursOf(what.led))}
        </span>
      )}
      {patterns.length > 0 && (
        <span class="goal-trick">
          {patterns.map((pattern, index) => (
            <span key={index}>{monkeys(pattern, setting)}</span>
          ))}
        </span>
      )}
      {sums.length > 0 && (
        <span class="goal-trick">{t("board:bound.sum", { sums: runs(sums) })}</span>
      )}
      {rounds.length > 0 && tag(t("board:bound.rounds", { rounds: runs(rounds) }))}
    </>
  );
}

/** "= 2", "1+", "1 or 2". */
function boundText({ exactly, at_least: least, at_most: most }: Goal): string {
  if (exactly === "bid") return t("board:bound.bid");
  if (exactly !== undefined) return t("board:bound.exactly", { least: runs(listed(exactly)) });
  if (most === undefined) return least === undefined ? "" : t("board:bound.atLeast", { least });
  if ((least ?? 0) === most) return t("board:bound.exactly", { least: most });
  if (!least) return t("board:bound.atMost", { most });
  return t(most === least + 1 ? "board:bound.either" : "board:bound.between", { least, most });
}

function rival(comparison: Comparison, setting: Setting) {
  if (isMeasure(comparison)) return measure(comparison, setting);
  if (comparison === "others") return <Icon name="people" />;
  return listed(comparison).map((place) => (
    <Portrait key={place} of={setting.playerAt?.(place)?.portrait ?? 0} />
  ));
}

function plainGoal(goal: Goal, setting: Setting) {
  const aboutTricks = (goal.count ?? "tricks") === "tricks";
  const justThatTrick = listed(goal.rounds).length === 1 && goal.exactly === 1 && aboutTricks;
  const bound = justThatTrick ? "" : boundText(goal);
  return (
    <>
      {goal.order && (
        <span class="goal-tag goal-step" data-short={`${goal.order}.`}>
          <span>{t("board:bound.step", { step: goal.order })}</span>
        </span>
      )}
      {goal.who === "any" && tag(t("board:bound.anyone"))}
      {measure(goal, setting)}
      {bound && <b>{bound}</b>}
      {COMPARISONS.map((key) => {
        const comparison = goal[key];
        return (
          comparison && (
            <Fragment key={key}>
              <b>{signs[key]}</b>
              {rival(comparison, setting)}
            </Fragment>
          )
        );
      })}
      {goal.within !== undefined && <b>{t("board:bound.within", { gap: goal.within })}</b>}
      {goal.always && tag(t("board:bound.always"))}
    </>
  );
}

export const Or = () => <i class="goal-or">{t("board:bound.or")}</i>;

/** What a goal counts and how many it wants. Decoration: its sentence says the same. */
export function GoalPicture({ goal, setting = {} }: { goal: Goal; setting?: Setting }) {
  return (goal.any_of ?? [goal]).map((part, index) => (
    <span key={index} class="goal-picture" aria-hidden="true">
      {index > 0 && <Or />}
      {plainGoal(part, setting)}
    </span>
  ));
}
