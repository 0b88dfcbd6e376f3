import type { ComponentChildren } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";

/**
 * False at first, and true from a task of its own. Timers run in the order of asking, so a parent
 * hears after all its children, and the page is laid out between any two.
 */
export function useLater(): boolean {
  const [due, setDue] = useState(false);
  useLayoutEffect(() => {
    const timers = [setTimeout(setDue, 0, true), setTimeout(() => document.body.offsetTop)];
    return () => timers.forEach(clearTimeout);
  }, []);
  return due;
}

/** A part of something too large to draw at once without stalling a slow phone. */
export function Later({ children }: { children: ComponentChildren }) {
  return useLater() ? children : null;
}
