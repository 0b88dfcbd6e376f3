let keyed = false;

// Heard from the first screen on, because a key there opens a screen whose code loads later.
for (const press of ["keydown", "pointerdown"]) {
  const note = () => {
    keyed = press === "keydown";
  };
  globalThis.addEventListener?.(press, note, { capture: true });
}

/** Whether the last press was a key's. To a finger, a focus ring would look like a choice made. */
export const keyboardInUse = () => keyed;
