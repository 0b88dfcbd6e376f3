import type { ComponentChildren } from "preact";
import { useMemo } from "preact/hooks";
import { type Expression, Head } from "./Head";
import { Limbs } from "./Limbs";
import { golden, russet } from "./palette";
import { sprite } from "./sprite";

export type WiseMonkey = "mizaru" | "kikazaru" | "iwazaru";

export type Partner = "momo" | "yuzu" | "kuri";

interface Sitter {
  backdrop: string;
  robe: string;
  expression: Expression;
  /** The right arm and its hand; the left mirrors them. */
  arm?: { d: string; hand: string };
  hat?: () => ComponentChildren;
}

const sitters: Record<WiseMonkey | Partner, Sitter> = {
  momo: {
    backdrop: "#fbd9df",
    robe: "#c2507c",
    expression: "laugh",
    hat: () => (
      <g transform="translate(15 -17)" fill="#ff9dba" stroke-width="1.2">
        {[0, 72, 144, 216, 288].map((turn) => (
          <circle key={turn} cy="-6.5" r="5" transform={`rotate(${turn})`} />
        ))}
        <circle r="3.6" fill="#ffd43b" />
      </g>
    ),
  },
  yuzu: {
    backdrop: "#cfe6f5",
    robe: "#3f74ad",
    expression: "wink",
    hat: () => (
      <>
        <ellipse cy="-22" rx="10" ry="8" fill="#ffe23d" />
        <path d="M1-28q8-6 14 1-7 5-14-1z" fill="#5da53f" stroke-width="1.2" />
      </>
    ),
  },
  kuri: {
    backdrop: "#d9edc4",
    robe: "#528a3d",
    expression: "smile",
    hat: () => (
      <>
        <path d="M0-31L31-12Q0-6-31-12z" fill="#f3dc9b" />
        <path d="M-13-10L0-31l13 21" fill="none" stroke-width=".9" />
      </>
    ),
  },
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

/** What anybody puts on to play a wise monkey, by trait. One head has room for all three. */
const costumes: Record<string, () => ComponentChildren> = {
  mute: () => (
    <>
      <path d="M-20 5Q0 2 20 5 17 19 0 25-17 19-20 5z" fill="#b44a72" />
      <path d="M-4 9l8 8M4 9l-8 8" stroke="#fff" stroke-width="2.4" />
    </>
  ),
  blind: () => (
    <>
      <path d="M-21-8Q0-11 21-8V3Q0 1-21 3z" fill="#27467a" />
      <path d="M-11-4q4 4 8 0M3-4q4 4 8 0" fill="none" stroke="#fff" />
    </>
  ),
  deaf: () => (
    <>
      <path d="M-23-4C-24-27 24-27 23-4" fill="none" stroke-width="4.5" />
      <ellipse cx="-23" cy="2" rx="8" ry="11" fill="#3f9e4d" />
      <ellipse cx="23" cy="2" rx="8" ry="11" fill="#3f9e4d" />
    </>
  ),
};

export interface PortraitProps {
  of: WiseMonkey | Partner | number;
  /** A seat's traits. */
  wears?: readonly string[];
}

const nameOf = ({ of, wears = [] }: PortraitProps) =>
  [of, ...wears.filter((trait) => trait in costumes)].join(" ");

export const drawPortrait = ({ of, wears = [] }: PortraitProps) => (
  <svg class="art art-portrait" viewBox="-36 -33 72 72" aria-hidden="true">
    {sprite(nameOf({ of, wears }), { x: -36, y: -33, size: 72 }, () => portrait(of, wears))}
  </svg>
);

/** A round portrait: a wise monkey, a bot partner, or the person in a seat. */
export function Portrait(props: PortraitProps) {
  return useMemo(() => drawPortrait(props), [nameOf(props)]);
}

function portrait(of: PortraitProps["of"], wears: readonly string[]) {
  const person = typeof of === "number";
  const { backdrop, robe, expression, arm, hat } = person ? (people[of] as Sitter) : sitters[of];
  const coat = person ? russet : golden;
  return (
    <>
      <rect x="-36" y="-33" width="72" height="72" fill={backdrop} stroke="none" />
      <g stroke-width="1.8">
        <path d="M-24 42c0-18 9-26 24-26s24 8 24 26z" fill={robe} />
        <path d="M-10 18L0 31l10-13" fill="#fffaf0" />
        <Head coat={coat} expression={expression} />
        {Object.entries(costumes).map(([trait, draw]) => wears.includes(trait) && draw())}
        {hat?.()}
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
    </>
  );
}
