const leaf = "q26-16 58-4-28 16-58 4z";

function Bamboo({ x, top, lean }: { x: number; top: number; lean: number }) {
  const joints = Array.from({ length: Math.floor((520 - top) / 78) }, (_, at) => top + at * 78);
  return (
    <g transform={`translate(${x}) rotate(${lean} 0 520)`}>
      <path d={`M0 ${top}V520`} class="scenery-cane" />
      {joints.slice(0, 3).map((y, at) => (
        <g key={y} transform={`translate(0 ${y + 6}) scale(${at % 2 ? -1 : 1} 1)`}>
          <path d={`M6 0${leaf}`} transform="rotate(-28)" />
          <path d={`M6 0${leaf}`} transform="rotate(16)" />
        </g>
      ))}
    </g>
  );
}

/** A roof with upturned eaves, over the walls of its storey. */
const storey = "M-34 0Q-46 22-76 20-66 34-36 33V62h72V33Q66 34 76 20 46 22 34 0z";

/** Faint hills, a pagoda and bamboo along the foot of every screen. Text can be read over them. */
export function Scenery() {
  return (
    <svg
      class="scenery"
      viewBox="0 0 1600 520"
      preserveAspectRatio="xMaxYMax slice"
      aria-hidden="true"
    >
      <g class="scenery-far">
        <path d="M700 520c170-70 290-190 360-300q44-16 88 0c70 110 190 230 360 300z" />
        <path d="M0 400c120-70 230-80 360-20 110-40 220-20 340 50l200 90H0z" />
      </g>
      <path
        class="scenery-snow"
        d="M1060 220q44-16 88 0l52 72-34-14-22 30-36-34-34 32-22-28-44 14z"
      />
      <g class="scenery-temple" transform="translate(1470 170)">
        <path d="M-3-40h6L5 4H-5z" />
        <path d={storey} transform="scale(.7)" />
        <path d={storey} transform="translate(0 42) scale(.86)" />
        <path d={storey} transform="translate(0 94)" />
        <path d={storey} transform="translate(0 154) scale(1.16 1.6)" />
      </g>
      <path
        class="scenery-temple"
        d="M1318 440c6-30 4-50-10-74l8-4 12 22 16-26 7 5c-16 24-17 48-13 77z"
      />
      <g class="scenery-blossom">
        <circle cx="1292" cy="350" r="32" />
        <circle cx="1330" cy="326" r="40" />
        <circle cx="1368" cy="352" r="30" />
      </g>
      <path
        class="scenery-near"
        d="M0 450c160-40 320-30 520 20s420 30 640-20c170-40 300-60 440-46v116H0z"
      />
      <g class="scenery-bamboo">
        <Bamboo x={48} top={70} lean={-2} />
        <Bamboo x={112} top={160} lean={3} />
        <Bamboo x={186} top={270} lean={7} />
      </g>
    </svg>
  );
}
