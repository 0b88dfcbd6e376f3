import { type Coat, pen } from "./palette";

/** A furry line with an outline: arms, legs or a tail. */
export function Limbs({ d, coat, width }: { d: string; coat: Coat; width: number }) {
  return (
    <g fill="none">
      <path d={d} stroke-width={width + 2 * pen["stroke-width"]} />
      <path d={d} stroke-width={width} stroke={coat.fur} />
    </g>
  );
}
