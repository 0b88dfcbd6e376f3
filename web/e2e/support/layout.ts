import type { Page } from "@playwright/test";

/** Runs in the page. */
function findFaults(): string[] {
  const faults: string[] = [];
  const name = (element: Element) =>
    `.${element.classList[0] ?? element.tagName} "${element.textContent?.slice(0, 24)}"`;
  const box = (element: Element) => element.getBoundingClientRect();
  // What is there for a screen reader alone is one pixel wide.
  const inSight = (selector: string) =>
    [...document.querySelectorAll(selector)].filter(
      (element) =>
        box(element).width > 2 &&
        element.checkVisibility({ visibilityProperty: true }) &&
        !element.closest(".hand-hidden, .piece-gone"),
    );

  const page = document.documentElement;
  if (page.scrollHeight > innerHeight)
    faults.push(`${page.scrollHeight - innerHeight} px too tall`);
  if (page.scrollWidth > innerWidth) faults.push(`${page.scrollWidth - innerWidth} px too wide`);

  const parts =
    inSight(`.game-bar > *, .goal, .board-note > *, .plate, .track > *, .slot .tile, .task-card:enabled,
    .status > *, .last-trick, .ladder, .prompt, .tray, .controls button`);
  for (const [index, part] of parts.entries()) {
    const own = box(part);
    if (
      own.left < -1 ||
      own.top < -1 ||
      own.right > innerWidth + 1 ||
      own.bottom > innerHeight + 1
    ) {
      faults.push(`${name(part)} leaves the screen`);
    }
    for (const other of parts.slice(index + 1)) {
      const { left, right, top, bottom } = box(other);
      const across = Math.min(own.right, right) - Math.max(own.left, left);
      const down = Math.min(own.bottom, bottom) - Math.max(own.top, top);
      if (across > 1 && down > 1) faults.push(`${name(part)} overlaps ${name(other)}`);
    }
  }

  for (const holder of inSight(`.game-bar h1, .goals-strip, .goal, .plate-head, .plate-name,
    .plate-facts, .task-card:enabled, .prompt, .tip, .controls button`)) {
    // Letters may rise a little over a tight line, and are not cut for that.
    const over = holder.scrollHeight - holder.clientHeight > 5;
    if (over || holder.scrollWidth - holder.clientWidth > 1) faults.push(`${name(holder)} is cut`);
  }

  for (const element of inSight("main *:not(svg *)")) {
    const worded =
      element.hasAttribute("data-strength") ||
      [...element.childNodes].some((node) => node instanceof Text && node.data.trim());
    const size = Number.parseFloat(getComputedStyle(element).fontSize);
    if (worded && size < 11.99) faults.push(`${name(element)} is ${size} px`);
  }
  for (const target of inSight("main :is(button, a)")) {
    const { width, height } = box(target);
    if (Math.min(width, height) < 43.5) faults.push(`${name(target)} is small to press`);
  }
  return faults;
}

/** What keeps a game in play from fitting each of these screens, such as "320×568". */
export async function layoutFaults(page: Page, screens: readonly string[]): Promise<string[]> {
  const faults: string[] = [];
  for (const screen of screens) {
    const [width = 0, height = 0] = screen.split("×").map(Number);
    await page.setViewportSize({ width, height });
    // The mat learns its new size in the next frame, and its monkeys theirs after that.
    await page.evaluate(() => new Promise((done) => requestAnimationFrame(() => setTimeout(done))));
    faults.push(...(await page.evaluate(findFaults)).map((fault) => `${screen}: ${fault}`));
  }
  return faults;
}
