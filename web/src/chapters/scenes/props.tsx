/** What stands in a landscape, on the map and in the pictures. To be drawn with `pen`. */

import type { JSX } from "preact";
import { voyageProps } from "./voyageProps";

const bark = "#8a5a33";
const stone = "#b9b7b0";
const lacquer = "#d5502b";
const slate = "#4b5563";

const crown =
  "M24 62C8 60 6 40 20 35c-2-17 16-25 27-17 9-11 30-6 30 11 16 3 17 27 1 32-6 8-18 7-24 3-8 6-24 6-30-2z";

function Tree({ leaves, dots }: { leaves: string; dots: string }) {
  return (
    <>
      <path d="M41 93c5-10 5-22 3-32h13c-2 10-2 22 3 32z" fill={bark} />
      <path d={crown} fill={leaves} />
      <path
        d="M27 47h.01M38 31h.01M46 51h.01M58 27h.01M62 43h.01M75 47h.01"
        stroke={dots}
        stroke-width="6"
      />
    </>
  );
}

function Pine({ snow }: { snow?: boolean }) {
  return (
    <>
      <path d="M45 78h10v15H45z" fill={bark} />
      {[36, 18, 0].map((drop, tier) => (
        <g key={drop} transform={`translate(50 ${8 + drop}) scale(${1 - tier * 0.16} 1)`}>
          <path d="M0 0Q14 24 34 34-0 44-34 34-14 24 0 0z" fill="#3f8060" />
          {snow && tier === 2 && (
            <path d="M0 0q7 12 16 20l-9-1-7 6-7-6-9 1Q-7 12 0 0z" fill="#fff" />
          )}
        </g>
      ))}
    </>
  );
}

/** Each on a grid of 100, with the ground at 93. */
export const props = {
  ...voyageProps,
  cherry: <Tree leaves="#ffc2d3" dots="#fff" />,
  peach: <Tree leaves="#7dba5a" dots="#ff9a62" />,
  maple: <Tree leaves="#e8653a" dots="#ffb347" />,
  ginkgo: <Tree leaves="#f5c542" dots="#fff0a8" />,
  pine: <Pine />,
  snowPine: <Pine snow />,
  palm: (
    <>
      <path d="M43 93c3-20 3-38 3-55h8c1 17 2 35 5 55z" fill="#b9924f" />
      <path
        d="M55 44c8 2 10 10 8 17-5-3-8-9-8-17zM45 44c-8 2-10 10-8 17 5-3 8-9 8-17zM50 44c5 7 4 15 0 21-4-6-5-14 0-21z"
        fill="#ffd43b"
      />
      {[-1, 1].map((side) => (
        <g key={side} transform={`translate(50 40) scale(${side} 1)`} fill="#6bb04f">
          <path d="M0 0C8-14 36-14 43 12 30 2 14-1 0 0z" />
          <path d="M0 0C-2-20 14-34 32-29 24-16 12-6 0 0z" fill="#86c766" />
        </g>
      ))}
    </>
  ),
  bamboo: (
    <>
      {[
        [28, 30],
        [46, 8],
        [64, 22],
      ].map(([x, top = 0]) => (
        <g key={x} transform={`translate(${x} 0)`}>
          <rect y={top} width="9" height={93 - top} rx="3" fill="#8cc269" />
          <path d={`M0 ${top + 18}h9M0 ${top + 38}h9M0 ${top + 56}h9`} />
        </g>
      ))}
      <path
        d="M28 48C20 36 12 36 6 38c6 8 14 11 22 10zM55 26c4-12 12-16 21-16-3 10-11 15-21 16zM73 60c6-10 14-11 22-9-6 8-13 10-22 9z"
        fill="#5da04a"
      />
    </>
  ),
  lantern: (
    <>
      <circle cx="50" cy="48" r="32" fill="#ffe27a" opacity=".4" stroke="none" />
      <path d="M44 64h12v21h10v8H34v-8h10zM32 58h36v7H32z" fill={stone} />
      <path d="M38 38h24v20H38z" fill="#ffe27a" />
      <path d="M50 38v20" />
      <circle cx="50" cy="18" r="4.5" fill={stone} />
      <path d="M22 36c14-2 20-8 24-14h8c4 6 10 12 24 14-16 6-40 6-56 0z" fill={stone} />
    </>
  ),
  pond: (
    <>
      <path d="M8 76c-2-16 24-22 44-19 22-3 44 5 41 20-3 18-82 20-85-1z" fill="#7cc7e3" />
      <path d="M22 72q5 3 10 0M40 83q5 3 10 0" stroke="#fff" fill="none" />
      <ellipse cx="66" cy="74" rx="14" ry="6" fill="#6bb04f" />
      <path d="M66 73c-9 0-12-6-12-11l7 3 5-9 5 9 7-3c0 5-3 11-12 11z" fill="#ffc2d3" />
    </>
  ),
  falls: (
    <>
      <path d="M10 86l6-44 14-22h38l15 20 7 46z" fill={stone} />
      <path d="M37 20h25l4 66H33z" fill="#7cc7e3" />
      <path d="M44 30v20M55 40v24M45 60v12" stroke="#fff" />
      <path d="M24 93c-9-4-3-15 5-12 2-8 13-8 16-2 4-6 14-6 16 1 9-5 21 5 13 13z" fill="#fff" />
    </>
  ),
  bell: (
    <>
      <path d="M20 28h7v65h-7zM73 28h7v65h-7z" fill={bark} />
      <path d="M50 30v10" />
      <path d="M35 72c3-10-1-32 15-32s12 22 15 32z" fill="#e3b23f" />
      <path d="M37 63h26" />
      <path d="M6 28c12-2 18-8 22-14h44c4 6 10 12 22 14-20 6-68 6-88 0z" fill={slate} />
    </>
  ),
  gate: (
    <>
      <path d="M27 26h8l-1 67H24zM65 26h8l3 67H66zM16 42h68v7H16zM47 28h6v14h-6z" fill={lacquer} />
      <path d="M7 16c24 6 62 6 86 0l-5 13c-22 3-54 3-76 0z" fill={slate} />
    </>
  ),
  pagoda: (
    <>
      <path d="M50 4v14" />
      {[0, 1, 2].map((floor) => (
        <g key={floor} transform={`translate(50 ${93 - floor * 25}) scale(${1 - floor * 0.17} 1)`}>
          <path d="M-22 0v-18h44V0z" fill={lacquer} />
          <path d="M-5 0v-10h10V0z" fill="#ffe27a" />
          <path d="M-40-18c12-1 18-5 22-10h36c4 5 10 9 22 10-18 7-62 7-80 0z" fill={slate} />
        </g>
      ))}
    </>
  ),
  cairn: (
    <g fill={stone}>
      <ellipse cx="50" cy="82" rx="28" ry="11" />
      <ellipse cx="52" cy="64" rx="20" ry="9" fill="#d4d2cb" />
      <ellipse cx="49" cy="49" rx="13" ry="7" />
      <ellipse cx="50" cy="38" rx="7" ry="5" fill="#fff" />
    </g>
  ),
} satisfies Record<string, JSX.Element>;
