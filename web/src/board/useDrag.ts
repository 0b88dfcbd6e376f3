import { useLayoutEffect, useRef } from "preact/hooks";
import { buzz } from "./device";
import type { HandControl } from "./Hand";

/** In pixels: a finger that moves less is tapping. */
const slack = 10;

/** Within the mat, or near enough to mean it. */
function reaches(mat: Element, { clientX: x, clientY: y }: PointerEvent): boolean {
  const { left, right, top, bottom } = mat.getBoundingClientRect();
  const margin = 3 * slack;
  return x > left - margin && x < right + margin && y > top - margin && y < bottom + margin;
}

/**
 * Lets a monkey be carried to the mat, which plays it. Let go anywhere else, it is only chosen.
 * Returns what a press on the monkey at an index must call.
 */
export function useDrag(control: HandControl, held: number) {
  const latest = useRef(control);
  latest.current = control;
  // A dropped monkey lies on the mat until its move is made, or refused.
  const putBack = useRef(() => {});
  const open = control.selected !== null && control.playable(control.selected);
  const carrying = useRef(false);
  useLayoutEffect(() => putBack.current(), [held]);
  useLayoutEffect(() => {
    if (open && !carrying.current) putBack.current();
  }, [open]);

  return (down: PointerEvent, index: number) => {
    const button = down.currentTarget as HTMLElement;
    const tile = button.firstElementChild as HTMLElement;
    const mat = button.closest(".board")?.querySelector(".centre");
    if (!mat || !down.isPrimary || down.button !== 0 || !control.playable(index)) return;
    const listening = new AbortController();
    const { signal } = listening;
    button.setPointerCapture(down.pointerId);
    putBack.current = () => {
      listening.abort();
      carrying.current = false;
      tile.classList.remove("tile-carried");
      tile.style.transform = "";
      mat.classList.remove("centre-reached");
    };

    function move(event: PointerEvent) {
      const [x, y] = [event.clientX - down.clientX, event.clientY - down.clientY];
      if (!carrying.current) {
        if (Math.hypot(x, y) < slack) return;
        carrying.current = true;
        latest.current.onPress(index);
        tile.classList.add("tile-carried");
        buzz("lift");
      }
      mat?.classList.toggle("centre-reached", reaches(mat, event));
      tile.style.transform = `translate(${x}px, ${y}px) scale(1.3)`;
    }

    function drop(event: PointerEvent) {
      const arrived = carrying.current && mat && reaches(mat, event);
      if (!arrived || !latest.current.playable(index)) return putBack.current();
      listening.abort();
      carrying.current = false;
      buzz("drop");
      latest.current.onDrop(index);
    }

    button.addEventListener("pointermove", move, { signal });
    button.addEventListener("pointerup", drop, { signal });
    button.addEventListener("pointercancel", () => putBack.current(), { signal });
  };
}
