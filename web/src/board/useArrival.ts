import { useLayoutEffect, useState } from "preact/hooks";

/**
 * Counts from 0 to `steps`, one task apart, and lays `root` out at each. Something too large to draw
 * at once without stalling a slow phone can add a part at each step.
 */
export function useArrival(root: { current: Element | null }, steps: number): number {
  const [step, setStep] = useState(0);
  useLayoutEffect(() => {
    if (step === steps) return;
    root.current?.getBoundingClientRect();
    const timer = setTimeout(() => setStep(step + 1));
    return () => clearTimeout(timer);
  }, [step]);
  return step;
}
