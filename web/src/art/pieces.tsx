import { outline, pen } from "./palette";
import { sprite } from "./sprite";

/** A spent banana is only its outline. */
export function Banana({ spent }: { spent?: boolean }) {
  const shape = "M24 3l4 1-1 5c4 12-6 23-19 20-3-.7-5-2.5-5-4.5C13 26 22 20 23 8z";
  return (
    <svg class="art art-banana" viewBox="0 0 32 32" aria-hidden="true" {...pen} stroke-width="1.7">
      {spent ? (
        <path d={shape} fill="none" stroke="currentColor" stroke-dasharray="2 3" opacity=".7" />
      ) : (
        <>
          <path d={shape} fill="#ffd43b" />
          <path d="M25 13c-1 8-7 13-14 13.5" fill="none" stroke="#d99a12" stroke-width="1.3" />
          <path d="M24 3l4 1-.7 3.5-4-.8z" fill="#7a5a22" />
        </>
      )}
    </svg>
  );
}

/** One that is not earned yet is only its outline. */
export function Star({ empty }: { empty?: boolean }) {
  return (
    <svg class="art art-star" viewBox="0 0 32 32" aria-hidden="true" {...pen} stroke-width="1.7">
      <path
        d="M16 3l4 8.6 9.4 1.1-7 6.4 1.9 9.3-8.3-4.7-8.3 4.7 1.9-9.3-7-6.4 9.4-1.1z"
        {...(empty ? { fill: "none", stroke: "currentColor", opacity: 0.45 } : { fill: "#ffd43b" })}
      />
    </svg>
  );
}

const petals = () => (
  <g stroke="#a8365d" stroke-width="1.3">
    {[0, 72, 144, 216, 288].map((turn) => (
      <path
        key={turn}
        transform={`rotate(${turn})`}
        d="M0 0C-8-4-8-12-3-14.5L0-12l3-2.5C8-12 8-4 0 0z"
        fill="#ffb7cb"
      />
    ))}
    <circle r="3.3" fill="#ffd43b" />
  </g>
);

/** A cherry blossom: the rulebook's sign for a trick. */
export function Blossom() {
  return (
    <svg class="art art-blossom" viewBox="-16 -16 32 32" aria-hidden="true">
      {sprite("blossom", { x: -16, y: -16, size: 32 }, petals)}
    </svg>
  );
}

/** The game's box on a grid of 100, with a question mark for the pose that it hides. */
export function BoxShape() {
  return (
    <>
      <path d="M12 56h76v34a4 4 0 0 1-4 4H16a4 4 0 0 1-4-4z" fill="#e9b96e" />
      <rect x="8" y="49" width="84" height="11" rx="3" fill="#d5502b" />
      <circle cx="50" cy="77" r="13" fill="#fffaf0" stroke-width="1.6" />
      <path
        d="M45.5 73.5c0-6 9-6 9-.5 0 3.5-4.5 3.5-4.5 7M50 85h.01"
        fill="none"
        stroke={outline}
        stroke-width="3"
      />
    </>
  );
}

export function Box() {
  return (
    <svg class="art art-box" viewBox="0 20 100 100" aria-hidden="true" {...pen}>
      <BoxShape />
    </svg>
  );
}
