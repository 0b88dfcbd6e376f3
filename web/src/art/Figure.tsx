import type { ComponentChildren } from "preact";
import { type Expression, Head } from "./Head";
import { Limbs } from "./Limbs";
import type { PoseNumber } from "./monkeys";
import type { Coat } from "./palette";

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
const skeletons: Record<PoseNumber | "tumbling", Skeleton> = {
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
  tumbling: {
    head: [50, 32], headTurn: -8, body: [50, 63], bodyTurn: 0, expression: "wonder",
    limbs: [
      [[40, 56], [26, 58], [17, 48]],
      [[60, 56], [74, 58], [83, 48]],
      [[44, 74], [37, 78], [32, 86]],
      [[56, 74], [63, 78], [68, 86]],
    ],
    tail: "M60 72c12 6 26 6 27-4",
  },
};

/** The gradient that rounds a figure. */
export function Lighting() {
  return (
    <radialGradient id="rounded" cx=".36" cy=".28" r=".78">
      <stop stop-color="#fff" stop-opacity=".5" />
      <stop offset=".34" stop-color="#fff" stop-opacity="0" />
      <stop offset=".6" stop-color="#1d1420" stop-opacity="0" />
      <stop offset="1" stop-color="#1d1420" stop-opacity=".38" />
    </radialGradient>
  );
}

interface FigureProps {
  coat: Coat;
  pose: keyof typeof skeletons;
  /** Drawn on its belly. */
  children?: ComponentChildren;
}

/** A solid monkey on a grid of 100, lit from the upper left, to be drawn with `pen`. */
export function Figure({ coat, pose, children }: FigureProps) {
  const { head, headTurn, body, bodyTurn, expression, limbs, tail } = skeletons[pose];
  const arms = limbs.map(([a, b, c]) => `M${a}Q${b} ${c}`).join("");
  const paws = limbs.map(([, , paw]) => `M${paw}h.01`).join("");
  const [rx, ry] = bodyTurn ? [19, 16.5] : [16.5, 19];
  return (
    <>
      <Limbs d={tail} coat={coat} width={4.5} />
      <Limbs d={arms} coat={coat} width={9.5} />
      <path d={paws} stroke-width="14.5" />
      <path d={paws} stroke-width="10.5" stroke={coat.skin} />
      <g transform={`translate(${body})`}>
        <ellipse rx={rx} ry={ry} fill={coat.fur} />
        <ellipse rx={rx - 6} ry={ry - 7} fill={coat.skin} stroke="none" />
        <g transform="scale(.85)" stroke-width="1.3">
          {children}
        </g>
        <ellipse rx={rx} ry={ry} fill="url(#rounded)" stroke="none" />
      </g>
      <g transform={`translate(${head}) scale(1.06)`}>
        <g transform={`rotate(${headTurn})`}>
          <Head coat={coat} expression={expression} />
        </g>
        <circle r="19.5" fill="url(#rounded)" stroke="none" />
      </g>
    </>
  );
}
