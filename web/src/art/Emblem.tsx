import { Head } from "./Head";
import { coats, pen } from "./palette";

const paper = "#fffaf0";
const red = "#d5502b";

const head = (fur: keyof typeof coats, at: string, expression: "smile" | "wink" | "laugh") => (
  <g transform={at} stroke-width="3">
    <Head coat={coats[fur]} expression={expression} />
  </g>
);

/** On a grid of 64. Each is named after the line icon that it stands in for. */
const drawings = {
  map: () => (
    <>
      <path d="M4 18l18-5 20 6 18-5v38l-18 5-20-6-18 5z" fill="#d9edc4" />
      <path d="M22 13l20 6v38l-20-6z" fill="#b9dc9c" />
      <path
        d="M11 46c8-2 6-14 15-12s10 12 21 0"
        fill="none"
        stroke-dasharray=".1 5"
        stroke-width="3"
      />
      <path d="M48 33V6" />
      <path d="M48 6l14 6-14 7z" fill={red} />
    </>
  ),
  calendar: () => (
    <>
      <rect x="7" y="10" width="50" height="48" rx="6" fill={paper} />
      <path d="M7 23v-7a6 6 0 0 1 6-6h38a6 6 0 0 1 6 6v7z" fill={red} />
      <path d="M20 5v10M44 5v10" stroke-width="4" />
      {head("b", "translate(32 41) scale(.58)", "laugh")}
    </>
  ),
  list: () => (
    <>
      <rect
        x="6"
        y="14"
        width="30"
        height="40"
        rx="5"
        fill="#dfe7f0"
        transform="rotate(-14 21 54)"
      />
      <rect
        x="28"
        y="14"
        width="30"
        height="40"
        rx="5"
        fill="#fbe3bb"
        transform="rotate(14 43 54)"
      />
      <rect x="16" y="9" width="32" height="44" rx="5" fill={paper} />
      <path d="M32 19l3.5 7.5 8 1-6 5.5 1.7 8-7.2-4-7.2 4 1.7-8-6-5.5 8-1z" fill="#ffd43b" />
    </>
  ),
  people: () => (
    <>
      {head("w", "translate(32 19) scale(.6)", "laugh")}
      {head("b", "translate(16 44) scale(.6) rotate(-10)", "smile")}
      {head("g", "translate(48 44) scale(.6) rotate(10)", "wink")}
    </>
  ),
  link: () => (
    <>
      <path d="M13 16h7l-1 43h-8zM44 16h7l2 43h-8z" fill={red} />
      <path d="M7 23h50v6H7z" fill={red} />
      <path d="M2 6q30 7 60 0l-4 10H6z" fill={red} />
      {head("b", "translate(32 47) scale(.56)", "smile")}
    </>
  ),
  phone: () => (
    <>
      <g transform="rotate(8 32 32)">
        <rect x="16" y="4" width="32" height="56" rx="6" fill="#cfe6f5" />
        {head("b", "translate(32 30) scale(.5)", "wink")}
        <path d="M28 54h8" />
      </g>
      <path d="M10 24l-7 7 7 7M54 26l7 7-7 7" fill="none" stroke={red} stroke-width="4" />
    </>
  ),
  scorepad: () => (
    <>
      <rect x="8" y="9" width="38" height="49" rx="4" fill={paper} />
      <path d="M17 5v8M27 5v8M37 5v8" />
      <path
        d="M17 22v12M23 22v12M29 22v12M35 22v12M14 32l24-8M17 41v10M23 41v10"
        stroke-width="1.8"
      />
      <path d="M36 55l2-11 16-22 8 6-16 22z" fill="#ffd43b" />
      <path d="M50.5 27l3.5-5 8 6-3.5 5z" fill="#ffb7cb" />
    </>
  ),
};

export type EmblemName = keyof typeof drawings;

export const isEmblem = (name: string): name is EmblemName => name in drawings;

/** The picture of a way to play. */
export function Emblem({ name }: { name: EmblemName }) {
  return (
    <svg class="art art-emblem" viewBox="0 0 64 64" aria-hidden="true" {...pen} stroke-width="2">
      {drawings[name]()}
    </svg>
  );
}
