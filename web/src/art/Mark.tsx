import type { Fur } from "./monkeys";
import { coats, pen } from "./palette";

/** The furs are close, and not everyone sees colour, so each has a shape, painted in that fur. */
export function MarkShape({ fur }: { fur: Fur }) {
  switch (fur) {
    case "b":
      return <path d="M0-7.5L7.5 5.5h-15z" fill={coats.b.fur} />;
    case "w":
      return <circle r="6.3" fill={coats.w.fur} />;
    case "g":
      return <path d="M-5.7-5.7H5.7V5.7H-5.7z" fill={coats.g.fur} />;
  }
}

export function Mark({ fur }: { fur: Fur }) {
  return (
    <svg class="art art-mark" viewBox="-9 -9 18 18" aria-hidden="true" {...pen} stroke-width="1.5">
      <MarkShape fur={fur} />
    </svg>
  );
}
