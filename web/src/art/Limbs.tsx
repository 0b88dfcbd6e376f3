import { type Coat, pen } from "./palette";

/** A rounded, furry line: arms, legs or a tail. */
export function Limbs({ d, coat, width }: { d: string; coat: Coat; width: number }) {
  return (
    <g fill="none">
      <path d={d} stroke-width={width + 2 * pen["stroke-width"]} />
      <path d={d} stroke-width={width} stroke={coat.shade} />
      <path
        d={d}
        stroke-width={width * 0.68}
        stroke={coat.fur}
        transform={`translate(${-width / 9} ${-width / 9})`}
      />
    </g>
  );
}
