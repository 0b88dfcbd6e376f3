import { useLayoutEffect, useRef } from "preact/hooks";
import { t } from "../i18n";
import { Icon } from "../ui";
import type { Point } from "./toss";

/** In pixels: a finger that has gone this far has thrown. */
const flickLength = 40;
/** In pixels a millisecond: nothing is thrown harder. */
const hardestFlick = 1.5;
/** In metres a second squared, gravity apart: more than walking or a bus would cause. */
const shakeForce = 14;

/** Whether a key pressed here would otherwise do nothing. */
const isIdle = (target: EventTarget | null) =>
  target === document.body || (target as Element).matches('.board [aria-disabled="true"]');

/** Lies over the hand while it waits. A tap, a flick on the table, a key or a shake throws it. */
export function Throw({ onThrow }: { onThrow: (flick?: Point) => void }) {
  const latest = useRef(onThrow);
  latest.current = onThrow;
  const listening = useRef(new AbortController()).current;

  /** Only once: a second throw would cut the first one short. */
  function release(flick?: Point) {
    if (listening.signal.aborted) return;
    listening.abort();
    latest.current(flick);
  }

  useLayoutEffect(() => {
    let start: PointerEvent | null = null;
    const on = <Name extends keyof WindowEventMap>(
      name: Name,
      hear: (event: WindowEventMap[Name]) => void,
    ) => addEventListener(name, hear, { signal: listening.signal });

    on("pointerdown", (event) => {
      start = (event.target as Element).closest(".throw, .board-mat") ? event : null;
    });
    on("pointermove", ({ clientX, clientY, timeStamp, buttons }) => {
      if (!start || buttons === 0) return;
      const [x, y] = [clientX - start.clientX, clientY - start.clientY];
      const length = Math.hypot(x, y);
      if (length < flickLength) return;
      const force = Math.min(1, length / (timeStamp - start.timeStamp) / hardestFlick);
      release({ x: (x / length) * (0.5 + force / 2), y: (y / length) * force });
    });
    on("keydown", (event) => {
      if (event.repeat || ![" ", "Enter", "ArrowUp"].includes(event.key)) return;
      if (!isIdle(event.target)) return;
      event.preventDefault();
      release();
    });
    on("devicemotion", ({ acceleration: push }) => {
      const force = Math.hypot(push?.x ?? 0, push?.y ?? 0, push?.z ?? 0);
      if (force > shakeForce) release({ x: 0, y: -0.6 });
    });
    return () => listening.abort();
  }, []);

  return (
    <button type="button" class="throw" onClick={() => release()}>
      <span>
        <Icon name="up" />
        {t("board:throw.button")}
      </span>
    </button>
  );
}
