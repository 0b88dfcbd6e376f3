/** The oldest browsers that the page works in, by their names in MDN's data. */
export const FLOOR = { safari_ios: "15.4", safari: "15.4", chrome: "108", firefox: "115" };

/** The first Safari with WebAssembly's SIMD, which the static site needs as well. */
export const SAFARI_FOR_ENGINE = "16.4";

/** The floor as Vite names it. Newer syntax is rewritten, but nothing that is missing is added. */
export const BUILD_TARGET = Object.entries(FLOOR).map(
  ([browser, version]) => browser.replace("safari_ios", "ios") + version,
);
