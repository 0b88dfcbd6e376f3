import { useLayoutEffect, useRef } from "preact/hooks";

const overflows = (box: Element) =>
  box.scrollWidth > box.clientWidth + 1 || box.scrollHeight > box.clientHeight + 2;

/**
 * Gives an element's `data-fit` one more of `savings` at a time, until it and its children have room
 * for what they hold. Anybody may write a goal, so no style sheet knows how much that is.
 */
export function useFit<Box extends HTMLElement>(savings: readonly string[], inputs?: unknown[]) {
  const ref = useRef<Box>(null);
  useLayoutEffect(() => {
    const box = ref.current as Box;
    function fit() {
      // A device that is passed around keeps one board hidden.
      if (box.clientWidth === 0) return;
      box.removeAttribute("data-fit");
      for (const saving of savings) {
        if (![box, ...box.children].some(overflows)) return;
        box.dataset.fit = `${box.dataset.fit ?? ""} ${saving}`;
      }
    }
    fit();
    addEventListener("resize", fit);
    return () => removeEventListener("resize", fit);
  }, inputs);
  return ref;
}
