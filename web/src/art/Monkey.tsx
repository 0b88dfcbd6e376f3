import type { ComponentChildren } from "preact";
import { useMemo } from "preact/hooks";
import { Figure, Lighting } from "./Figure";
import { Head } from "./Head";
import { MarkShape } from "./Mark";
import { type Fur, furs, type PoseNumber, parseMonkey, poses } from "./monkeys";
import { coats, golden, outline, pen } from "./palette";
import { BoxShape } from "./pieces";
import { sprite } from "./sprite";

const bush =
  "M18 94C2 92 2 72 15 70c-3-14 13-20 21-12 6-8 22-8 28 0 8-8 24-2 21 12 13 2 13 22-3 24z";

/** Nothing is known of this monkey but that it is there: two eyes in the leaves. */
function Peeking() {
  return (
    <g transform="translate(0 -48) scale(1 1.45)">
      <path d={bush} fill="#6aab4b" />
      <path d={bush} fill="url(#rounded)" />
      {[38, 62].map((x) => (
        <g key={x}>
          <ellipse cx={x} cy="75" rx="10" ry="8" fill="#fff" />
          <ellipse cx={x + 1} cy="76" rx="4.5" ry="4" fill={outline} stroke="none" />
        </g>
      ))}
    </g>
  );
}

function Bush() {
  return (
    <>
      <path d={bush} fill="#7dba5a" />
      <path d={bush} fill="url(#rounded)" />
      <path
        d="M43.5 69c0-9 13-9 13-1 0 5-6.5 5-6.5 11M50 87h.01"
        fill="none"
        stroke={outline}
        stroke-width="4.5"
      />
    </>
  );
}

/** A monkey whose pose is hidden. Its head and its mark show if its fur is known. */
function Hiding({ fur, boxed }: { fur: Fur | null; boxed?: boolean }) {
  if (!fur) return <Peeking />;
  return (
    <>
      <g transform="translate(50 33) scale(1.25)" stroke-width="1.8">
        <Head coat={coats[fur]} expression="wonder" />
      </g>
      {boxed ? <BoxShape /> : <Bush />}
      {[24, 76].map((x) => (
        <g key={x} transform={`translate(${x} 78)`} stroke-width="1.5">
          <MarkShape fur={fur} />
        </g>
      ))}
    </>
  );
}

/** Paws and ears reach a little past the grid of 100. */
const frame = { x: -6, y: -6, size: 112 };

const drawing = (name: string, draw: () => ComponentChildren) => (
  <svg class="art art-monkey" viewBox="0 0 100 100" aria-hidden="true">
    {sprite(name, frame, () => [<Lighting key="light" />, draw()])}
  </svg>
);

const piece = (fur: Fur, pose: PoseNumber | "tumbling") =>
  drawing(`${fur}${pose}`, () => (
    <Figure coat={coats[fur]} pose={pose}>
      <MarkShape fur={fur} />
    </Figure>
  ));

const hiding = (fur: Fur | null, boxed = false) =>
  drawing(`${fur} ${boxed}`, () => <Hiding fur={fur} boxed={boxed} />);

/** A drawer for each figure that any table shows. */
export const figures = () => [
  ...furs.flatMap((fur) => [...poses, "tumbling" as const].map((pose) => () => piece(fur, pose))),
  ...[...furs, null].map((fur) => () => hiding(fur)),
  ...poses.map((pose) => () => statue(pose)),
];

/** A monkey as records write it: "b3", "b?" or "??". Decoration: its name goes beside it. */
export function Monkey({ monkey, boxed = false }: { monkey: string; boxed?: boolean }) {
  const { fur, pose } = parseMonkey(monkey);
  // A table holds two dozen of these, and most are unchanged each time that it is drawn.
  return useMemo(() => (fur && pose ? piece(fur, pose) : hiding(fur, boxed)), [fur, pose, boxed]);
}

/** A monkey that has not landed yet, in none of the four poses. */
export function Tumbler({ fur }: { fur: Fur }) {
  return useMemo(() => piece(fur, "tumbling"), [fur]);
}

const statue = (pose: PoseNumber) =>
  drawing(`gold ${pose}`, () => <Figure coat={golden} pose={pose} />);

/** A pose in gold, where no one fur is meant. */
export function Statue({ pose }: { pose: PoseNumber }) {
  return useMemo(() => statue(pose), [pose]);
}

/** A monkey in no one pose, and without `fur` of no one colour. */
export function Face({ fur }: { fur?: Fur }) {
  return (
    <svg class="art" viewBox="-29 -30 58 58" aria-hidden="true" {...pen}>
      <Head coat={fur ? coats[fur] : golden} expression="smile" />
    </svg>
  );
}
