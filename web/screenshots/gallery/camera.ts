import { mkdir, readdir, writeFile } from "node:fs/promises";
import { join } from "node:path";
import type { Page } from "@playwright/test";
import { axeViolations, test as base, expect, HOME_NETWORK_HOST } from "../../e2e/support/index.ts";

const folder = join(import.meta.dirname, "../../gallery");
const heights = { 320: 568, 390: 844, 1280: 800 };

interface Look {
  language: string;
  theme: "light" | "dark";
  widths: (keyof typeof heights)[];
}

/** English comes last, because that is how the tour finds its way on. */
const looks: Look[] = process.env.GALLERY_QUICK
  ? [
      { language: "pt-BR", theme: "dark", widths: [320] },
      { language: "en", theme: "light", widths: [1280, 390] },
    ]
  : [
      { language: "pt-BR", theme: "dark", widths: [320, 390, 1280] },
      { language: "pt-BR", theme: "light", widths: [1280, 320, 390] },
      { language: "en", theme: "dark", widths: [390, 320, 1280] },
      { language: "en", theme: "light", widths: [1280, 320, 390] },
    ];

/** Changes what the browser prefers, which the page follows without losing its place. */
async function dress(page: Page, { language, theme }: Look): Promise<void> {
  await page.evaluate((chosen) => {
    Object.defineProperty(navigator, "languages", { value: [chosen], configurable: true });
    dispatchEvent(new Event("languagechange"));
  }, language);
  await page.emulateMedia({ colorScheme: theme });
  await page.locator(`html[lang="${language}"][data-theme="${theme}"]`).waitFor();
}

/** Pictures the screen in every look. Overflow, or anything that axe finds, fails the tour at its end. */
export async function photograph(page: Page, name: string): Promise<void> {
  await page.getByRole("heading", { level: 1, includeHidden: true }).last().waitFor();
  await expect(page.locator(".loading")).toHaveCount(0);
  // What lies behind a dialog is not the subject, and a dialog never grows past the window.
  const fullPage = (await page.locator("dialog[open]").count()) === 0;
  for (const look of looks) {
    await dress(page, look);
    for (const width of look.widths) {
      await page.setViewportSize({ width, height: heights[width] });
      const file = `${name}.${width}.${look.language}.${look.theme}.png`;
      await page.screenshot({ path: join(folder, file), fullPage });
      const spread = await page.evaluate(() => document.documentElement.scrollWidth);
      expect.soft(spread, `the page's width in ${file}`).toBeLessThanOrEqual(width);
    }
    // Contrast differs by theme and names by language, so two opposite looks cover both.
    if (look === looks[0] || look === looks.at(-1)) {
      expect.soft(await axeViolations(page), `axe on ${name} in ${look.language}`).toEqual([]);
    }
  }
}

/** Opens an address afresh, so that nothing of the last screen is left to be pictured. */
export async function visit(page: Page, path: string, name: string): Promise<void> {
  await page.goto("about:blank");
  await page.goto(`/#${path}`, { waitUntil: "networkidle" });
  await photograph(page, name);
}

/** One page with a row of pictures for each screen. */
async function writeContactSheet(): Promise<void> {
  await mkdir(folder, { recursive: true });
  const pictures = (await readdir(folder)).filter((file) => file.endsWith(".png")).sort();
  const rows = [...new Set(pictures.map((file) => file.split(".")[0]))].map((name) => {
    const row = pictures
      .filter((file) => file.startsWith(`${name}.`))
      .map((file) => `<a href="${file}"><img src="${file}" alt="${file}" loading="lazy"></a>`);
    return `<h2>${name}</h2><div>${row.join("")}</div>`;
  });
  const style = "div{display:flex;gap:1em;overflow:auto}img{zoom:.5;border:1px solid #888}";
  const head = `<!doctype html><title>Every screen</title><style>${style}</style>`;
  await writeFile(join(folder, "index.html"), head + rows.join("\n"));
}

export const tour = base.extend({
  // As after `./play --share`, so that invitations have an address to show.
  server: async ({ server }, use) => {
    server.flags = ["--public-url", `http://${HOME_NETWORK_HOST}:${server.port}/`];
    await server.restart();
    await use(server);
    await writeContactSheet();
  },
});
