import type { Page } from "@playwright/test";

export interface Timings {
  /** Each task of over 50 ms. */
  blocks: number[];
  /** Frames a second, for each throw. */
  throws: number[];
}

/** In the page, because a test's searches by role would run there too, and count as its blocks. */
async function play(start: string): Promise<Timings> {
  const timings: Timings = { blocks: [], throws: [] };
  new PerformanceObserver((list) => {
    timings.blocks.push(...list.getEntries().map((task) => task.duration));
  }).observe({ type: "longtask" });
  const pause = (ms: number) => new Promise((resume) => setTimeout(resume, ms));
  const frame = () => new Promise(requestAnimationFrame);
  function press(selector: string): boolean {
    const button = document.querySelector<HTMLElement>(`${selector}:not([aria-disabled="true"])`);
    button?.click();
    return button !== null;
  }

  /** From the first frame after the press until the monkeys are back in the hand. */
  async function timeThrow() {
    await frame();
    const flights = document.getAnimations().filter(({ id }) => id === "throw");
    const began = performance.now();
    let frames = 0;
    for (; flights.some(({ playState }) => playState === "running"); frames++) await frame();
    timings.throws.push((1000 * frames) / (performance.now() - began));
  }

  press(start);
  while (!document.querySelector(".end")) {
    await pause(300);
    if (press(".board:not(.board-arriving) .throw")) await timeThrow();
    else
      [".signal", ".controls-confirm", ".task-card[aria-pressed]:enabled", ".hand button"].some(
        press,
      );
  }
  await pause(1500);
  return timings;
}

/** Presses the button that `start` selects, and plays the game that it opens, throwing each hand. */
export async function timeGame(page: Page, start: string): Promise<Timings> {
  await page.locator(start).waitFor();
  return page.evaluate(play, start);
}
