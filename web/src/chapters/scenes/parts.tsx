import { pen } from "../../art/palette";
import { props } from "./props";

/** A prop whose foot is `at`. Its outline keeps the pen's weight as it grows. */
export function Prop({ name, at, size }: { name: keyof typeof props; at: string; size: number }) {
  return (
    <g
      {...pen}
      stroke-width={1.6 / Math.sqrt(size)}
      transform={`translate(${at}) scale(${size}) translate(-50 -93)`}
    >
      {props[name]}
    </g>
  );
}

/** Round spots at places such as "10 20,30 40": stars, flowers or snow. */
export function Dots({ at, size, colour }: { at: string; size: number; colour: string }) {
  const d = at.replace(/([^,]+),?/g, "M$1h.01");
  return <path d={d} stroke={colour} stroke-width={size} stroke-linecap="round" />;
}

/** Long soft bands, of cloud or of mist. */
export function Wisps({ d, size, opacity }: { d: string; size: number; opacity: number }) {
  return <path d={d} stroke="#fff" stroke-width={size} stroke-linecap="round" opacity={opacity} />;
}

export function Sky({ id, top, bottom }: { id: string; top: string; bottom: string }) {
  return (
    <>
      <linearGradient id={`sky-${id}`} x2="0" y2="1">
        <stop stop-color={top} />
        <stop offset=".75" stop-color={bottom} />
      </linearGradient>
      <rect width="400" height="240" fill={`url(#sky-${id})`} />
    </>
  );
}

/** A sun or a moon in its halo. */
export function Glow({ at, size, colour }: { at: string; size: number; colour: string }) {
  return (
    <g transform={`translate(${at})`} fill={colour}>
      <circle r={size * 2.1} opacity=".16" />
      <circle r={size * 1.5} opacity=".25" />
      <circle r={size} />
    </g>
  );
}

const boughs =
  "M-20 0c12-14 12-34 6-50-14-6-32-10-48-26 18 8 32 10 44 12-6-12-14-22-16-40 8 16 18 24 26 36 4-16 4-32 14-48-2 18-2 34 0 50 14-6 28-16 38-32-4 20-18 34-32 46C6-34 10-14 22 0z";
const twigs = "M-46-67l-4-18M-27-90l-18-6M1-94l-11-14M3-84l17-16M30-77l22-2M-50-70l-18 2";

/** Each is a place and a radius. */
const clusters = [
  [-66, -76, 24],
  [64, -76, 25],
  [-44, -104, 28],
  [42, -104, 29],
  [0, -118, 30],
  [-22, -84, 22],
  [22, -84, 22],
] as const;

/** The old cherry tree on the mountain, bare or in bloom. */
export function OldTree({ at, size, blooms }: { at: string; size: number; blooms?: boolean }) {
  const crown = clusters.map(([x, y, r]) => <circle key={x} cx={x} cy={y} r={r} />);
  return (
    <g {...pen} stroke-width="1.8" transform={`translate(${at}) scale(${size})`}>
      <path d={twigs} stroke-width="2.6" />
      <path d={boughs} fill="#8a5a33" />
      <path d="M-3-8c3-10 3-20 1-30M6-4l-1-12" fill="none" stroke="#65401f" />
      {blooms && (
        <g class="scene-bloom">
          <g stroke="#a8365d" stroke-width="3.4">
            {crown}
          </g>
          <g fill="#ffa9c2" stroke="none">
            {crown}
          </g>
          <g fill="#ffcbda" stroke="none" transform="translate(-2 -17) scale(.88)">
            {crown}
          </g>
          <Dots
            at="-70 -80,-48 -112,-30 -92,-8 -130,12 -108,40 -116,34 -86,68 -84,-6 -88"
            size={7}
            colour="#fff"
          />
          <Dots
            at="-58 -66,-56 -96,-22 -116,20 -130,54 -98,22 -72,74 -66,-28 -72"
            size={4}
            colour="#ee6f98"
          />
        </g>
      )}
    </g>
  );
}
