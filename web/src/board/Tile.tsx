import "./tile.css";
import { Mark, Monkey, parseMonkey } from "../art";
import type { Pose } from "../transport";

interface TileProps {
  monkey: string;
  ladder: readonly Pose[];
  boxed?: boolean;
}

/** A monkey with its fur's mark and its rung on the ladder, so that a child can compare numbers. */
export function Tile({ monkey, ladder, boxed }: TileProps) {
  const { fur, pose } = parseMonkey(monkey);
  return (
    <span class="tile" data-fur={fur}>
      <Monkey monkey={monkey} boxed={boxed} />
      {fur && (
        <span class="tile-foot" aria-hidden="true">
          <Mark fur={fur} />
          <span class="tile-strength" data-strength={pose ? ladder.indexOf(pose) + 1 : "?"} />
        </span>
      )}
    </span>
  );
}
