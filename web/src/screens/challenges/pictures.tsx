import { Head } from "../../art/Head";
import { coats, pen } from "../../art/palette";

const paper = "#fffaf0";
const red = "#d5502b";
const gold = "#ffd43b";

/** On a grid of 64, like the emblems of the first screen. */
const drawings = {
  puzzles: (
    <>
      <path
        d="M8 20h14c-6-16 18-16 12 0h14v13c16-6 16 18 0 12v13H34c6-15-18-15-12 0H8z"
        fill="#b9dc9c"
      />
      <path d="M23 30c0-7 11-7 11 0 0 4-5.5 3-5.5 8" fill="none" stroke-width="3" />
    </>
  ),
  tower: (
    <>
      <path d="M32 12V3M18 60V46h28v14zM21 42V30h22v12zM24 26v-8h16v8z" fill={paper} />
      <path d="M7 47q11 0 14-8h22q3 8 14 8zM12 32q9 0 12-7h16q3 7 12 7z" fill={red} />
      <path d="M17 19q11-1 15-10 4 9 15 10z" fill={red} />
      <path d="M28 60v-5a4 4 0 0 1 8 0v5z" fill={gold} />
    </>
  ),
  mission: (
    <>
      <path d="M14 12h36v40H14z" fill={paper} />
      <rect x="8" y="5" width="48" height="9" rx="4.5" fill="#e9b96e" />
      <rect x="8" y="50" width="48" height="9" rx="4.5" fill="#e9b96e" />
      <circle cx="32" cy="32" r="12" fill={red} />
      <circle cx="32" cy="32" r="6.5" fill={paper} />
      <path d="M32 32h.01" stroke-width="4" />
    </>
  ),
  record: (
    <>
      <path d="M17 13H7c0 12 5 16 12 17M47 13h10c0 12-5 16-12 17" fill="none" stroke-width="3" />
      <path d="M29 38h6v12h-6zM16 6h32v16c0 24-32 24-32 0z" fill={gold} />
      <rect x="18" y="49" width="28" height="10" rx="2" fill="#a06a34" />
      <path d="M32 13l2.5 5.5 6 .7-4.5 4 1.3 6-5.3-3-5.3 3 1.3-6-4.5-4 6-.7z" fill={paper} />
    </>
  ),
};

export type PictureName = keyof typeof drawings;

export function Picture({ name }: { name: PictureName }) {
  return (
    <svg class="art art-emblem" viewBox="0 0 64 64" aria-hidden="true" {...pen} stroke-width="2">
      {drawings[name]}
    </svg>
  );
}

const STOREY = 46;

function Storey({ number, floor }: { number: number; floor: number }) {
  const wall = number < floor ? gold : paper;
  return (
    <g opacity={number > floor ? 0.5 : 1}>
      <path d="M30 12h100v34H30z" fill={wall} />
      <path d="M36 12v34M124 12v34" stroke={red} stroke-width="4" />
      {number === floor ? (
        (["w", "b", "g"] as const).map((fur, place) => (
          <g key={fur} transform={`translate(${53 + 27 * place} 31) scale(.5)`} stroke-width="3">
            <Head coat={coats[fur]} expression="smile" />
          </g>
        ))
      ) : (
        <text x="80" y="37" stroke="none">
          {number}
        </text>
      )}
      <path d="M6 8q6 8 24 8h100q18 0 24-8-20 1-26-8H32Q26 9 6 8z" fill={red} />
    </g>
  );
}

/** The floors around the one that the team stands on. Those that it has won are lit. */
export function Pagoda({ floor }: { floor: number }) {
  const lowest = Math.max(1, floor - 1);
  return (
    <svg class="pagoda" viewBox="0 0 160 150" aria-hidden="true" {...pen} stroke-width="2">
      {[0, 1, 2, 3].map((above) => (
        <g key={above} transform={`translate(0 ${103 - STOREY * above})`}>
          <Storey number={lowest + above} floor={floor} />
        </g>
      ))}
    </svg>
  );
}
