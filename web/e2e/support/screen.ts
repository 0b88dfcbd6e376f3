import { AxeBuilder } from "@axe-core/playwright";
import { type BrowserContext, expect, type Page } from "@playwright/test";

/**
 * Gives every page of `context` these settings, unless it has saved its own. Unless it is a
 * `newcomer`, it has had the lesson and the chapters' openings, and is asked for every move, so that
 * a test can count turns.
 */
export async function presetSettings(
  context: BrowserContext,
  settings: Record<string, string>,
  newcomer = false,
): Promise<void> {
  const stored = newcomer
    ? { "settings.v1": settings }
    : {
        "settings.v1": { forced: "ask", ...settings },
        "lesson.v1": { ended: "finished" },
        "scenes.v1": [1, 2, 3, 4, 5].map((chapter) => `builtin ${chapter}`),
      };
  await context.addInitScript((values) => {
    try {
      for (const [name, value] of Object.entries(values)) {
        const key = `sambiki.${name}`;
        if (localStorage.getItem(key) === null) localStorage.setItem(key, JSON.stringify(value));
      }
    } catch {
      // A blank page has no storage, and some tests forbid it.
    }
  }, stored);
}

/** What axe finds wrong with the screen as it stands. */
export async function axeViolations(page: Page): Promise<string[]> {
  // Text that is still fading in would fail the contrast rule.
  await page.waitForFunction(() =>
    document
      .getAnimations()
      .every((a) => a.playState !== "running" || a.effect?.getTiming().iterations === Infinity),
  );
  // The page has no frames, and this mode spares opening a second page for each check.
  const { violations } = await new AxeBuilder({ page })
    .setLegacyMode()
    .options({ rules: { "target-size": { enabled: true } }, resultTypes: ["violations"] })
    .analyze();
  return violations.flatMap(({ id, nodes }) =>
    nodes.map(({ html, failureSummary }) => `${id}: ${html}\n${failureSummary}`),
  );
}

/** Checks the screen as it stands: no axe violation, and no sideways scroll down to 320 px. */
export async function checkScreen(page: Page): Promise<void> {
  expect(await axeViolations(page), "axe violations").toEqual([]);
  const size = page.viewportSize() ?? { width: 390, height: 844 };
  for (const width of new Set([320, size.width])) {
    await page.setViewportSize({ ...size, width });
    await expect
      .poll(
        () => page.evaluate(() => document.documentElement.scrollWidth),
        `page width at ${width} px`,
      )
      .toBeLessThanOrEqual(width);
  }
}

/** The controls in sight that are under 44 px across. A tick box is as large as its label. */
export function smallTargets(page: Page): Promise<string[]> {
  return page.locator(":is(a, button, input, select, summary):visible").evaluateAll((controls) =>
    controls
      .map((control) => control.closest("label") ?? control)
      .filter((target) => {
        const { width, height } = target.getBoundingClientRect();
        return Math.min(width, height) < 43.5;
      })
      .map((target) => target.outerHTML.slice(0, 200)),
  );
}
