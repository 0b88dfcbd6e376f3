import { type Settings, settings } from "../settings";

const stretch: Record<Settings["pace"], number> = {
  slow: 1.7,
  normal: 1,
  fast: 0.5,
  lightning: 0.1,
};

/** In milliseconds at the normal pace. */
const durations = {
  travel: 380,
  collect: 400,
  /** A passed monkey or a task, on its way to its new owner. */
  journey: 1300,
  /** How long monkeys wait to be thrown before they throw themselves. */
  hold: 3500,
  tumble: 1150,
  /** From landing on the mat to standing in the hand. */
  gather: 600,
  /** From one seat's move to the next. */
  move: 800,
  /** How long a finished trick stays, to be read. */
  trick: 2200,
};

/** How long something takes at the chosen pace. */
export function duration(of: keyof typeof durations): number {
  return durations[of] * stretch[settings.get().pace];
}

export const reducedMotion = () => matchMedia("(prefers-reduced-motion: reduce)").matches;
