import {
  Banana,
  Blossom,
  Face,
  type Fur,
  furs,
  Mark,
  Monkey,
  Portrait,
  poses,
  Statue,
} from "../art";
import { t } from "../i18n";
import type { Place, Scenario } from "../transport";
import { Icon } from "../ui";
import type { Player } from "./players";

type Several<T> = T | T[];

/** A goal as a record's scenario spells it. It is only drawn here: the service judges it. */
export interface GoalShape {
  who: string;
  count?: "tricks" | "monkeys" | "streak" | "colours" | "poses";
  rounds?: Several<number>;
  colour?: Several<string>;
  pose?: Several<string>;
  trump?: boolean;
  exactly?: number | "bid";
  at_least?: number;
  at_most?: number;
  more_than?: Several<Place>;
  fewer_than?: Several<Place>;
  order?: number;
}

export const goalShapes = (scenario?: Scenario) => (scenario?.goal ?? []) as GoalShape[];

const listed = <T,>(value?: Several<T>) => [value ?? []].flat() as T[];
const poseWords = ["back", "standing", "side", "upside-down"];
const furWords: Record<Fur, string> = { b: "brown", w: "white", g: "grey" };

function Counted({ count }: GoalShape) {
  if (count === "colours") return furs.map((fur) => <Mark key={fur} fur={fur} />);
  if (count === "poses") return poses.map((pose) => <Statue key={pose} pose={pose} />);
  if (count === "streak") return [1, 2, 3].map((link) => <Blossom key={link} />);
  return <Blossom />;
}

/** The monkeys that a goal is about, if it is choosy or counts monkeys. */
function Monkeys({ count, colour, pose }: GoalShape) {
  const wanted = furs.filter((fur) => listed(colour).includes(furWords[fur]));
  const only = wanted.length === 1 ? wanted[0] : undefined;
  const figures = poses
    .filter((each) => listed(pose).includes(poseWords[each - 1] as string))
    .map((each) =>
      only ? <Monkey key={each} monkey={`${only}${each}`} /> : <Statue key={each} pose={each} />,
    );
  return (
    <>
      {figures.length > 0 ? figures : count === "monkeys" && <Face fur={only} />}
      {wanted.map((fur) => (
        <Mark key={fur} fur={fur} />
      ))}
    </>
  );
}

/** "= 2", "1+", "1 or 2". */
export function boundText({ exactly, at_least: least, at_most: most }: GoalShape): string {
  if (exactly === "bid") return t("board:bound.bid");
  if (exactly !== undefined) return t("board:bound.exactly", { least: exactly });
  if (most === undefined) return least === undefined ? "" : t("board:bound.atLeast", { least });
  if ((least ?? 0) === most) return t("board:bound.exactly", { least: most });
  if (!least) return t("board:bound.atMost", { most });
  return t(most === least + 1 ? "board:bound.either" : "board:bound.between", { least, most });
}

interface GoalPictureProps {
  goal: GoalShape;
  playerAt: (place: Place) => Player | undefined;
}

/** What a goal counts and how many it wants. Decoration: its sentence says the same. */
export function GoalPicture({ goal, playerAt }: GoalPictureProps) {
  const rounds = listed(goal.rounds);
  const justThatTrick = rounds.length === 1 && goal.exactly === 1 && goal.count !== "monkeys";
  const rivals = (sign: string, places: Place[]) =>
    places.length > 0 && (
      <>
        <b>{sign}</b>
        {places.map((place) => (
          <Portrait key={place} of={playerAt(place)?.portrait ?? 0} />
        ))}
      </>
    );
  return (
    <span class="goal-picture" aria-hidden="true">
      {goal.order && <span class="goal-tag">{t("board:bound.step", { step: goal.order })}</span>}
      {goal.who === "any" && <span class="goal-tag">{t("board:bound.anyone")}</span>}
      {goal.count !== "monkeys" && (
        <span class="goal-counted">
          <Counted {...goal} />
        </span>
      )}
      <Monkeys {...goal} />
      {goal.trump === false && <Icon name="close" />}
      {goal.trump !== undefined && <Banana spent={!goal.trump} />}
      {rounds.length > 0 && (
        <span class="goal-tag">{t("board:bound.rounds", { rounds: rounds.join(",") })}</span>
      )}
      {!justThatTrick && <b>{boundText(goal)}</b>}
      {rivals(">", listed(goal.more_than))}
      {rivals("<", listed(goal.fewer_than))}
    </span>
  );
}
