import { useMemo } from "preact/hooks";
import { type Expression, Head } from "./Head";
import { Limbs } from "./Limbs";
import { MarkShape } from "./Mark";
import { type Fur, type PoseNumber, parseMonkey } from "./monkeys";
import { coats, outline, pen } from "./palette";
import { BoxShape } from "./pieces";

type Point = readonly [x: number, y: number];

/** A pose on a grid of 100, with the ground at 94. */
interface Skeleton {
  head: Point;
  headTurn: number;
  body: Point;
  bodyTurn: number;
  expression: Expression;
  /** Each is a curve from the body, through a control point, to a paw. */
  limbs: readonly (readonly [Point, Point, Point])[];
  tail: string;
}

/** The four outlines differ as much as they can: low, tall, a cross and a V. */
// biome-ignore format: a limb reads best on one line
const skeletons: Record<PoseNumber, Skeleton> = {
  1: {
    head: [26, 69], headTurn: -62, body: [58, 79], bodyTurn: 90, expression: "asleep",
    limbs: [
      [[50, 74], [51, 64], [56, 58]],
      [[68, 74], [70, 66], [76, 61]],
      [[72, 83], [83, 82], [89, 74]],
    ],
    tail: "M70 90q14 4 24 0",
  },
  2: {
    head: [50, 28], headTurn: 0, body: [50, 62], bodyTurn: 0, expression: "smile",
    limbs: [
      [[40, 53], [30, 57], [28, 68]],
      [[60, 53], [70, 57], [72, 68]],
      [[44, 74], [43, 82], [41, 89]],
      [[56, 74], [57, 82], [59, 89]],
    ],
    tail: "M60 75c12 12 28 7 28-7 0-7-7-8-8-3",
  },
  3: {
    head: [73, 49], headTurn: 90, body: [39, 50], bodyTurn: 90, expression: "wink",
    limbs: [
      [[47, 60], [49, 76], [54, 89]],
      [[47, 40], [48, 26], [53, 13]],
      [[29, 57], [22, 72], [19, 89]],
      [[29, 44], [20, 36], [13, 24]],
    ],
    tail: "M24 52c-9 3-19 2-19-5",
  },
  4: {
    head: [50, 71], headTurn: 180, body: [50, 38], bodyTurn: 0, expression: "laugh",
    limbs: [
      [[39, 46], [12, 50], [13, 89]],
      [[61, 46], [88, 50], [87, 89]],
      [[44, 27], [39, 18], [31, 9]],
      [[56, 27], [61, 18], [69, 9]],
    ],
    tail: "M62 32c12 6 24 2 24-8 0-6-6-7-7-2",
  },
};

/** A whole monkey on a grid of 100, to be drawn with `pen`. */
function Figure({ fur, pose }: { fur: Fur; pose: PoseNumber }) {
  const { head, headTurn, body, bodyTurn, expression, limbs, tail } = skeletons[pose];
  const coat = coats[fur];
  return (
    <>
      <ellipse
        class="art-at-rest"
        cx="50"
        cy="94"
        rx={pose === 2 ? 24 : 44}
        ry="4.5"
        fill="#0002"
        stroke="none"
      />
      <Limbs d={tail} coat={coat} width={3.5} />
      <Limbs d={limbs.map(([a, b, c]) => `M${a}Q${b} ${c}`).join("")} coat={coat} width={7.5} />
      {limbs.map(([, , [x, y]]) => (
        <circle key={`${x} ${y}`} cx={x} cy={y} r="5.3" fill={coat.skin} />
      ))}
      <g transform={`translate(${body})`}>
        <g transform={`rotate(${bodyTurn})`}>
          <ellipse rx="15" ry="18" fill={coat.fur} />
          <ellipse rx="9.5" ry="11.5" fill={coat.skin} stroke="none" />
        </g>
        <g transform="scale(.85)" stroke-width="1.3">
          <MarkShape fur={fur} />
        </g>
      </g>
      <g transform={`translate(${head}) rotate(${headTurn})`}>
        <Head coat={coat} expression={expression} />
      </g>
      {pose === 1 && (
        <path
          class="art-at-rest"
          d="M44 36h7l-7 8h7M58 25h10L58 36h10"
          fill="none"
          stroke="currentColor"
        />
      )}
    </>
  );
}

const bush =
  "M18 94C2 92 2 72 15 70c-3-14 13-20 21-12 6-8 22-8 28 0 8-8 24-2 21 12 13 2 13 22-3 24z";

/** Nothing is known of this monkey but that it is there: two eyes in the leaves. */
function Peeking() {
  return (
    <g transform="translate(0 -48) scale(1 1.45)">
      <path d={bush} fill="#6aab4b" />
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

/** A monkey as records write it: "b3", "b?" or "??". Decoration: its name goes beside it. */
export function Monkey({ monkey, boxed }: { monkey: string; boxed?: boolean }) {
  const { fur, pose } = parseMonkey(monkey);
  // A table holds two dozen of these, and most are unchanged each time that it is drawn.
  return useMemo(
    () => (
      <svg class="art art-monkey" viewBox="0 0 100 100" aria-hidden="true" {...pen}>
        {fur && pose ? <Figure fur={fur} pose={pose} /> : <Hiding fur={fur} boxed={boxed} />}
      </svg>
    ),
    [fur, pose, boxed],
  );
}
