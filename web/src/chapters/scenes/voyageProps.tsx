/** What stands by the way from the river to the island, on the grid of `props`. */

import type { JSX } from "preact";

const timber = "#a9743f";
const red = "#e0523a";
const cream = "#fff6e0";
const water = "#6cc3e6";

/** A paper lantern that hangs from `at`. */
export function PaperLantern({ at, colour }: { at: string; colour: string }) {
  return (
    <g transform={`translate(${at})`}>
      <circle cy="14" r="17" fill="#ffe27a" opacity=".28" stroke="none" />
      <path d="M-4 2h8v24h-8z" fill="#4b3a2f" />
      <ellipse cy="14" rx="10" ry="9.5" fill={colour} />
      <path d="M-3 5q-5 9 0 18M3 5q5 9 0 18" fill="none" stroke="#0003" />
    </g>
  );
}

export const voyageProps = {
  willow: (
    <>
      <path d="M42 93c6-14 5-32 3-50h11c-2 18-1 36 5 50z" fill="#8a5a33" />
      <path
        d="M10 72C4 34 22 10 50 10s46 24 40 62q-6 4-9-8-3 14-10 10l-3-18q-4 10-10 6l-2-16q-6 8-12 0l-2 18q-6 3-10-8l-2 20q-8 2-10-12-4 12-10 8z"
        fill="#9ccf6a"
      />
      <path
        d="M36 22q-14 12-15 32M48 20q-8 10-9 26M60 21q8 10 8 26M72 28q8 10 9 26"
        fill="none"
        stroke="#5da04a"
      />
    </>
  ),
  reeds: (
    <>
      <path d="M38 93q0-36-6-60M52 93V22M62 93q2-30 10-50" fill="none" />
      <path d="M44 93Q36 66 16 56q14 18 18 37zM56 93q10-22 30-27-14 12-20 27z" fill="#7dba5a" />
      <g fill="#8a5a33">
        <rect x="27" y="22" width="9" height="22" rx="4.5" transform="rotate(-12 32 33)" />
        <rect x="47.5" y="10" width="9" height="24" rx="4.5" />
        <rect x="67" y="33" width="9" height="20" rx="4.5" transform="rotate(20 72 43)" />
      </g>
    </>
  ),
  mill: (
    <>
      <path d="M16 46h50v47H16z" fill={cream} />
      <path d="M24 93V72h13v21z" fill={timber} />
      <path d="M6 50l18-30h34l18 30z" fill="#d9b25f" />
      <circle cx="70" cy="70" r="21" fill="#d9b98a" />
      <circle cx="70" cy="70" r="14" fill={water} />
      <path d="M70 45v50M45 70h50M52 52l36 36M88 52L52 88" />
      <circle cx="70" cy="70" r="4" fill={timber} />
    </>
  ),
  stall: (
    <>
      <path d="M17 36h5v57h-5zM78 36h5v57h-5z" fill={timber} />
      <g fill="#ff9a62">
        <circle cx="31" cy="64" r="6" />
        <circle cx="43" cy="64" r="6" />
        <circle cx="37" cy="55" r="6" />
      </g>
      <path d="M55 56q8 8 20 0-2 13-12 13t-8-13z" fill="#ffd43b" />
      <path d="M13 69h74v24H13z" fill={timber} />
      <path d="M13 81h74" stroke="#0003" />
      <path d="M20 14h60l15 24q-9 10-18 0-9 10-18 0-9 10-18 0-9 10-18 0-9 10-18 0z" fill={cream} />
      <path
        d="M20 14h12l-9 24q-9 10-18 0zM44 14h12l3 24q-9 10-18 0zM68 14h12l15 24q-9 10-18 0z"
        fill={red}
      />
    </>
  ),
  lanterns: (
    <>
      <path d="M47 12h6v81h-6zM18 18h64v5H18z" fill={timber} />
      <PaperLantern at="26 22" colour={red} />
      <PaperLantern at="74 22" colour="#ffc94d" />
      <PaperLantern at="26 47" colour={cream} />
    </>
  ),
  crab: (
    <g fill="#f0704a">
      <path
        d="M30 80l-14 4-3 8M70 80l14 4 3 8M36 86l-8 7M64 86l8 7M32 70l-10-10M68 70l10-10M43 64v-9M57 64v-9"
        fill="none"
      />
      <path d="M22 62C8 60 8 42 18 40l3 11 7-8c6 6 4 18-6 19zM78 62c14-2 14-20 4-22l-3 11-7-8c-6 6-4 18 6 19z" />
      <ellipse cx="50" cy="76" rx="23" ry="14" />
      <path d="M43 76q7 6 14 0" fill="none" />
      <circle cx="43" cy="53" r="4.5" fill="#fff" />
      <circle cx="57" cy="53" r="4.5" fill="#fff" />
      <path d="M43 53h.01M57 53h.01" stroke-width="4" />
    </g>
  ),
  shell: (
    <>
      <path d="M38 93l2-12h20l2 12z" fill="#f7a9a0" />
      <path d="M50 90L18 68q-4-14 8-16 2-13 15-10 9-9 18 0 13-3 15 10 12 2 8 16z" fill="#ffd0c4" />
      <path d="M50 90L26 52M50 90l-9-48M50 90l9-48M50 90l24-38" stroke="#d9857a" />
    </>
  ),
  lighthouse: (
    <>
      <circle cx="50" cy="24" r="20" fill="#ffe27a" opacity=".4" stroke="none" />
      <path d="M34 86l7-52h18l7 52z" fill={cream} />
      <path d="M39 47h22l2 12H37zM36 71h28l2 15H34zM38 18L50 6l12 12z" fill={red} />
      <path d="M42 18h16v13H42z" fill="#ffe27a" />
      <path d="M36 31h28v4H36z" fill="#4b5563" />
      <path d="M18 93q4-12 18-9 14-6 28 0 14-3 18 9z" fill="#b9b7b0" />
    </>
  ),
  boat: (
    <>
      <path d="M50 74V8" />
      <path d="M50 8l14 5-14 5z" fill={red} />
      <path d="M54 22q26 18 28 46H54zM46 28Q28 44 22 68h24z" fill={cream} />
      <path d="M10 73h80q-6 16-18 20H28q-12-4-18-20z" fill={timber} />
      <path d="M17 83h66" stroke="#0003" />
    </>
  ),
  wave: (
    <>
      <path
        d="M6 93c18-10 16-52 48-54 18 0 28 12 24 24-8-8-22-4-20 10s20 16 36 20z"
        fill="#3f8fc0"
      />
      <path d="M32 52c10-18 46-20 48 4q2 10-6 8-2-8-9-4-2-9-10-5-4-8-11-2-6-6-12-1z" fill="#fff" />
      <path d="M30 82q8-8 10-20M44 84q0-8 3-14" fill="none" stroke="#bfe6f7" />
    </>
  ),
  whale: (
    <>
      <path
        d="M36 48V34m0 0q-4-12-14-6m14 6q4-12 14-6"
        fill="none"
        stroke="#fff"
        stroke-width="4"
      />
      <path
        d="M8 88c-4-26 12-38 30-38 20 0 26 22 38 20q4-4 3-12-10-2-11-12 10 0 14 6 4-6 14-6-1 10-9 13 4 20-10 29z"
        fill="#6f8fc9"
      />
      <path d="M28 70h.01" stroke-width="5" />
      <path d="M10 78q10 6 22 1" fill="none" />
      <path d="M4 93q2-10 12-6 8-6 16 0 9-6 18 0 8-6 16 0 14-6 20 6z" fill="#fff" />
    </>
  ),
  hotSpring: (
    <>
      <path d="M6 80c0-20 88-20 88 0 0 17-88 17-88 0z" fill="#77727c" />
      <ellipse cx="50" cy="78" rx="33" ry="8" fill="#8fe0d8" />
      <path
        d="M34 68c-10-12 8-16-2-30M51 66c-10-16 10-22-1-42M67 68c-10-12 8-16-2-30"
        fill="none"
        stroke="#fff"
        stroke-width="5"
      />
    </>
  ),
  sprout: (
    <>
      <path d="M50 84V58" />
      <path
        d="M50 64C36 68 26 58 26 46c14-2 24 4 24 18zM50 58c0-16 12-22 26-20 0 14-12 24-26 20z"
        fill="#86c766"
      />
      <path d="M26 93q6-13 24-13t24 13z" fill="#8a5a33" />
    </>
  ),
} satisfies Record<string, JSX.Element>;
