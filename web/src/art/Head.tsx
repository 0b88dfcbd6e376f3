import { blush, type Coat, outline } from "./palette";

export type Expression = "asleep" | "smile" | "wink" | "laugh" | "wonder";

const eye = (x: number) => (
  <g stroke="none">
    <ellipse cx={x} cy="-1" rx="2.6" ry="3.2" fill={outline} />
    <circle cx={x + 0.8} cy="-2.2" r="1" fill="#fff" />
  </g>
);

function Features({ expression }: { expression: Expression }) {
  switch (expression) {
    case "asleep":
      return <path d="M-9-1q3 3.5 6 0M3-1q3 3.5 6 0M-2.5 9.5q2.5 2 5 0" />;
    case "smile":
      return (
        <>
          {eye(-6)}
          {eye(6)}
          <path d="M-5.5 8q5.5 5.5 11 0" />
        </>
      );
    case "wink":
      return (
        <>
          {eye(-6)}
          <path d="M9-3.5L3.5-1 9 1M-5 9q6 4.5 11-1.5" />
        </>
      );
    case "laugh":
      return (
        <>
          <path d="M-9 0q3-5 6 0M3 0q3-5 6 0" />
          <path d="M-6 7h12q-1 7-6 7t-6-7z" fill="#c9382b" />
        </>
      );
    case "wonder":
      return (
        <>
          {eye(-6)}
          {eye(6)}
          <ellipse cy="10" rx="2" ry="2.3" fill={outline} stroke="none" />
        </>
      );
  }
}

/** A head about 56 wide and 44 high around the origin, to be drawn with `pen`. */
export function Head({ coat, expression }: { coat: Coat; expression: Expression }) {
  return (
    <>
      {[-21, 21].map((x) => (
        <g key={x}>
          <circle cx={x} cy="1" r="7" fill={coat.fur} />
          <circle cx={x * 1.04} cy="1" r="3.4" fill={coat.skin} stroke="none" />
        </g>
      ))}
      <path
        d="M-4-18.5q-1-4 2-6 .5 3 2.5 4 1.5-3 5-3-1.5 2.5-.5 5.2C15-16.5 20.5-9 20.5 1 20.5 12 12 19 0 19S-20.5 12-20.5 1C-20.5-9-15-17-4-18.5z"
        fill={coat.fur}
      />
      <path
        d="M0-7.5C3-13 14-12.5 14-2.5c0 2-.5 3.5-1 4.5C17 10 10 16.5 0 16.5S-17 10-13 2c-.5-1-1-2.5-1-4.5C-14-12.5-3-13 0-7.5z"
        fill={coat.skin}
        stroke-width="1.1"
      />
      <g stroke="none" fill={blush} opacity=".6">
        <circle cx="-10" cy="6" r="2.6" />
        <circle cx="10" cy="6" r="2.6" />
      </g>
      <g fill="none" stroke-width="1.8">
        <path d="M-1.4 4h.01M1.4 4h.01" />
        <Features expression={expression} />
      </g>
    </>
  );
}
