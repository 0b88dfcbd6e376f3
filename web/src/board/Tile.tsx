import "./tile.css";
import type { ComponentChildren } from "preact";
import { Gift, Mark, Monkey, parseMonkey, Tumbler } from "../art";
import type { Pose } from "../transport";
import { classes } from "../ui";

interface TileProps {
  monkey: string;
  ladder: readonly Pose[];
  /** In the pass: it is about to leave its hand, or has just come. */
  passed?: "promised" | "received";
  boxed?: boolean;
  /** It will be thrown across the mat, and so needs a look for before it lands. */
  thrown?: boolean;
  /** More for the tag. */
  children?: ComponentChildren;
}

/** A figure on its shadow. Its tag has its fur's mark and its rung, so that a child can compare. */
export function Tile({ monkey, ladder, boxed, thrown, children, passed }: TileProps) {
  const { fur, pose } = parseMonkey(monkey);
  return (
    <span class={classes("tile", passed && `monkey-${passed}`)} data-fur={fur}>
      <span class="tile-figure">
        <span class="tile-shadow" />
        <span class="tile-body">
          <span class="tile-posed">
            <Monkey monkey={monkey} boxed={boxed} />
          </span>
          {thrown && fur && (
            <span class="tile-tumbler">
              <Tumbler fur={fur} />
            </span>
          )}
        </span>
      </span>
      {passed === "received" && <Gift />}
      {fur && (
        <span class="tile-tag" aria-hidden="true">
          <Mark fur={fur} />
          <span data-strength={pose ? ladder.indexOf(pose) + 1 : "?"} />
          {children}
        </span>
      )}
    </span>
  );
}
