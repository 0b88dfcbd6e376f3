/** A phone's motor and its sense of motion. */

import { settings } from "../settings";

/** Milliseconds on and off. */
const patterns = { lift: [8], drop: [16], landing: [18, 260, 12, 170, 8] };

export const canBuzz = () => "vibrate" in navigator;

export function buzz(name: keyof typeof patterns, delay = 0): void {
  // Before the first press a browser refuses, and logs that it did.
  if (settings.get().buzz === "off" || !navigator.userActivation?.hasBeenActive) return;
  navigator.vibrate?.([0, delay, ...patterns[name]]);
}

const motionEvents = globalThis.DeviceMotionEvent as
  | { requestPermission?: () => Promise<string> }
  | undefined;

/** An iPhone tells of shakes only once its owner has agreed. */
export const shakesNeedLeave = () => Boolean(motionEvents?.requestPermission);
export const askForShakes = () => motionEvents?.requestPermission?.();
