import { type Expression, Head } from "./Head";
import { Limbs } from "./Limbs";
import { type Coat, pen } from "./palette";

export type WiseMonkey = "mizaru" | "kikazaru" | "iwazaru";

/** None has the fur of a piece, so that a portrait is never taken for a monkey in play. */
const golden: Coat = { fur: "#e3a23f", skin: "#ffe6c2" };
const russet: Coat = { fur: "#d8733c", skin: "#ffe6c2" };

interface Sitter {
  backdrop: string;
  robe: string;
  expression: Expression;
  /** The right arm and its hand; the left mirrors them. */
  arm?: { d: string; hand: string };
}

const wise: Record<WiseMonkey, Sitter> = {
  mizaru: {
    backdrop: "#cfe6f5",
    robe: "#3f74ad",
    expression: "smile",
    arm: { d: "M20 36Q30 18 14 3", hand: "translate(7.5 -1.5) rotate(-60)" },
  },
  kikazaru: {
    backdrop: "#d9edc4",
    robe: "#528a3d",
    expression: "smile",
    arm: { d: "M20 36Q35 24 25 7", hand: "translate(22 0) rotate(-12)" },
  },
  iwazaru: {
    backdrop: "#fbd9df",
    robe: "#b44a72",
    expression: "wonder",
    arm: { d: "M24 38Q26 22 11 14", hand: "translate(5 11) rotate(-65)" },
  },
};

const people: readonly Sitter[] = [
  { backdrop: "#ffeab0", robe: "#bf3d1e", expression: "laugh" },
  { backdrop: "#e4dbf7", robe: "#6b53b0", expression: "wink" },
  { backdrop: "#c9eee6", robe: "#1f8577", expression: "smile" },
];

/** A round portrait: one of the three wise monkeys, or the person in a seat. */
export function Portrait({ of }: { of: WiseMonkey | number }) {
  const person = typeof of === "number";
  const { backdrop, robe, expression, arm } = person ? (people[of] as Sitter) : wise[of];
  const coat = person ? russet : golden;
  return (
    <svg class="art art-portrait" viewBox="-36 -33 72 72" aria-hidden="true" {...pen}>
      <rect x="-36" y="-33" width="72" height="72" fill={backdrop} stroke="none" />
      <g stroke-width="1.8">
        <path d="M-24 42c0-18 9-26 24-26s24 8 24 26z" fill={robe} />
        <path d="M-10 18L0 31l10-13" fill="#fffaf0" />
        <Head coat={coat} expression={expression} />
        {arm &&
          [1, -1].map((side) => (
            <g key={side} transform={`scale(${side} 1)`}>
              <Limbs d={arm.d} coat={coat} width={6} />
              <g transform={arm.hand}>
                <ellipse rx="6" ry="7.5" fill={coat.skin} />
                <path d="M-2-6.5v4M2-6.5v4" stroke-width="1.2" />
              </g>
            </g>
          ))}
      </g>
    </svg>
  );
}
