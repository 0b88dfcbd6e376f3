import { fileURLToPath } from "node:url";
import { build, type Rolldown } from "vite";
import { expect, it } from "vitest";
import { auditScript, auditStyles } from "./audit.ts";

/** What the page uses although the floor lacks it, and why that does no harm. */
const HARMLESS = {
  "only a finer look": /^(text-wrap|cursor|resize|text-size-adjust|-webkit-tap|forced-color|:has)/,
  "only a finer print": /^(@page|break-after|print-color-adjust)/,
  "a monkey in the air may pass the screen's edge": /^overflow-x: clip/,
  "the data's entry is not about grids, where it is used": /^place-self/,
  "used only where it is found": /fullscreen|moveBefore|navigator\.share/i,
  "a method of ours or of a library's, of the same name": /^\.(connection|handle|alpha|toArray)\(/,
};

it("the page, with its libraries, uses nothing that the floor's browsers lack", async () => {
  const root = fileURLToPath(new URL("..", import.meta.url));
  const built = await build({ root, logLevel: "silent", build: { write: false } });
  const found = (built as Rolldown.RolldownOutput).output.flatMap((file) => {
    const audit = () => {
      if (file.type === "chunk") return auditScript(file.code);
      return file.fileName.endsWith(".css") ? auditStyles(`${file.source}`) : [];
    };
    return [...new Set(audit())].map((feature) => ({ feature, file: file.fileName }));
  });
  expect(
    found.filter(({ feature }) => !Object.values(HARMLESS).some((rule) => rule.test(feature))),
  ).toEqual([]);
}, 120_000);

it.each([
  ["a { width: min(3cqw, 2em) }", ["cqw"]],
  ["a { container-type: size }", ["container-type"]],
  ["a { --edge: color-mix(in srgb, red, blue) }", ["color-mix()"]],
  ["a { grid-template-rows: subgrid }", ["grid-template-rows: subgrid"]],
  ["@container (width > 1em) { a:popover-open { top: 0 } }", ["@container", ":popover-open"]],
  ["a:is(b) { height: 100dvh; translate: 0 1em; color: rgb(0 0 0 / 0.5) }", []],
])("finds in the style %s: %j", (css, lacking) => {
  expect(auditStyles(css)).toEqual(lacking);
});

it.each([
  ["AbortSignal.timeout(1)", ["AbortSignal.timeout"]],
  ["list.toSorted().with(0, 1)", [".with()", ".toSorted()"]],
  [
    "new CompressionStream(kind); requestIdleCallback(f)",
    ["CompressionStream", "requestIdleCallback"],
  ],
  ["navigator.wakeLock.request()", ["navigator.wakeLock"]],
  ["RegExp(`(?<=a)b`)", ["lookbehind"]],
  ["navigator.wakeLock?.request(); list.at(-1); structuredClone(list)", []],
])("finds in the script %s: %j", (code, lacking) => {
  expect(auditScript(code)).toEqual(lacking);
});
