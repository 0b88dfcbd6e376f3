import type { ComponentChildren } from "preact";
import { outline, pen } from "./palette";

const token = (shapes: ComponentChildren) => (
  <svg class="art art-token" viewBox="0 0 32 32" aria-hidden="true" {...pen} stroke-width="1.7">
    {shapes}
  </svg>
);

/** A trump that costs no banana. */
export const Crown = () =>
  token(
    <>
      <path d="M6 26L3 9l8 7 5-11 5 11 8-7-3 17z" fill="#ffd43b" />
      <circle cx="16" cy="20.5" r="2.2" fill="#d5502b" stroke="none" />
    </>,
  );

/** A passed monkey. */
export const Gift = () =>
  token(
    <>
      <path
        d="M16 11C8 12 7 3 11 3.5c3 .5 5 7.5 5 7.5s2-7 5-7.5C25 3 24 12 16 11z"
        fill="#ffd43b"
      />
      <path d="M6 16h20v13H6zM4 11h24v6H4z" fill="#d5502b" />
      <path d="M13.5 11h5v18h-5z" fill="#ffd43b" />
    </>,
  );

export const Cards = () =>
  token(
    <>
      <rect
        x="4"
        y="6"
        width="15"
        height="21"
        rx="3"
        fill="#e9b96e"
        transform="rotate(-14 12 16)"
      />
      <g transform="rotate(9 20 16)">
        <rect x="12" y="5" width="16" height="22" rx="3" fill="#fffaf0" />
        <path d="M17 22V10h7l-2 3 2 3h-7" fill="#d5502b" stroke-width="1.4" />
      </g>
    </>,
  );

/** A tell that is still to be used. */
export const Coin = () =>
  token(
    <>
      <circle cx="16" cy="16" r="14" fill="#8fd0e8" />
      <path d="M9 10h14v10h-7l-4 4v-4H9z" fill="#fffaf0" />
    </>,
  );

/** Whoever leads. */
export const LeadToken = () =>
  token(
    <>
      <circle cx="16" cy="16" r="13.5" fill={outline} stroke="#fffaf0" />
      <path d="M12.5 9.5v13L23 16z" fill="#fffaf0" stroke="#fffaf0" />
    </>,
  );

/** Something that goes round: a turned monkey, or roles that move on. */
export const Whirl = () =>
  token(
    <>
      <circle cx="16" cy="16" r="14" fill="#fffaf0" />
      <path
        d="M8 14a8.3 8.3 0 0 1 15-2.5M23.5 7v5h-5M24 18a8.3 8.3 0 0 1-15 2.5M8.5 25v-5h5"
        fill="none"
        stroke="#bf3d1e"
        stroke-width="2.4"
      />
    </>,
  );
