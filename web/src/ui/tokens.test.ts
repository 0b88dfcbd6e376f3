import { readFileSync } from "node:fs";
import { expect, it } from "vitest";

const read = (file: string) => readFileSync(new URL(file, import.meta.url), "utf8");
const [light = "", dark = ""] = read("tokens.css").split('[data-theme="dark"]');

/** Relative luminance, as WCAG defines it, of each token whose name matches. */
function luminances(sheet: string, names: RegExp): [string, number][] {
  const linear = (pair: string) => {
    const value = Number.parseInt(pair, 16) / 255;
    return value <= 0.04045 ? value / 12.92 : ((value + 0.055) / 1.055) ** 2.4;
  };
  return [...sheet.matchAll(/--([\w-]+): #(\w\w)(\w\w)(\w\w);/g)]
    .filter(([, name = ""]) => names.test(name))
    .map(([, name = "", r = "", g = "", b = ""]) => [
      name,
      0.2126 * linear(r) + 0.7152 * linear(g) + 0.0722 * linear(b),
    ]);
}

// axe cannot judge text that lies over a drawing, so the scenery's colours are checked here.
it.each([
  ["light", light],
  ["dark", dark],
])("every ink can be read on every ground in the %s theme", (theme, sheet) => {
  const chapters = read("../chapters/tables/tables.css")
    .split("}")
    .filter((rule) => rule.includes('"dark"') === (theme === "dark"));
  const inks = luminances(sheet, /^(ink|ink-soft|accent-ink|good|bad|warn)$/);
  const grounds = luminances(sheet + chapters.join(), /^(page|paper|scenery)/);
  expect([inks.length, grounds.length]).toEqual([6, 14]);
  const faint = inks.flatMap(([ink, a]) =>
    grounds
      .filter(([, b]) => (Math.max(a, b) + 0.05) / (Math.min(a, b) + 0.05) < 4.5)
      .map(([ground]) => `${ink} on ${ground}`),
  );
  expect(faint).toEqual([]);
});
