/** The static site: the same page, with the service in a worker. scripts/build-site runs this. */

import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { defaultClientConditions, mergeConfig, type Plugin } from "vite";
import { VitePWA } from "vite-plugin-pwa";
import page from "./vite.config.ts";

const fromRoot = (path: string) => fileURLToPath(new URL(`../${path}`, import.meta.url));

const PAPER = "#f6ead3";

/** A file host sends no policy of its own. */
const POLICY =
  "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; img-src 'self' data: blob:; " +
  "object-src 'none'; base-uri 'none'; form-action 'none'";

const offlineHead: Plugin = {
  name: "offline-head",
  transformIndexHtml: {
    order: "pre",
    handler: () => [
      { tag: "meta", attrs: { "http-equiv": "Content-Security-Policy", content: POLICY } },
      { tag: "link", attrs: { rel: "apple-touch-icon", href: "./icon-180.png" }, injectTo: "head" },
      {
        tag: "script",
        attrs: { type: "module", src: "/src/offline/updates.ts" },
        injectTo: "head",
      },
    ],
  },
};

/** Phones want their icons as PNG, so these are drawn from the page's own. */
const icons: Plugin = {
  name: "icons",
  apply: "build",
  generateBundle() {
    const draw = (fileName: string, side: number, margin = 0) => {
      const inner = side - 2 * margin;
      const flags = [
        `--width=${inner}`,
        `--height=${inner}`,
        `--left=${margin}`,
        `--top=${margin}`,
      ];
      flags.push(`--page-width=${side}`, `--page-height=${side}`);
      if (margin > 0) flags.push(`--background-color=${PAPER}`);
      const source = execFileSync("rsvg-convert", [...flags, fromRoot("web/public/icon.svg")]);
      this.emitFile({ type: "asset", fileName, source });
    };
    draw("icon-192.png", 192);
    draw("icon-512.png", 512);
    // The system cuts these two to a shape of its own.
    draw("icon-180.png", 180, 14);
    draw("icon-maskable.png", 512, 96);
  },
};

/** The notices of our own licence, and of the libraries inside the WebAssembly module. */
const notices: Plugin = {
  name: "notices",
  apply: "build",
  generateBundle() {
    const files = { "LICENSE.txt": "LICENSE", "third-party.txt": "packaging/third-party.txt" };
    for (const [fileName, path] of Object.entries(files)) {
      this.emitFile({ type: "asset", fileName, source: readFileSync(fromRoot(path)) });
    }
  },
};

const installable = VitePWA({
  // src/offline/updates.ts registers the service worker, and decides when a new one takes over.
  injectRegister: false,
  registerType: "prompt",
  includeManifestIcons: false,
  manifest: {
    name: "Sambiki",
    short_name: "Sambiki",
    description: "A cooperative trick-taking game of tumbling monkeys.",
    display: "standalone",
    theme_color: PAPER,
    background_color: PAPER,
    icons: [
      { src: "icon-192.png", sizes: "192x192", type: "image/png" },
      { src: "icon-512.png", sizes: "512x512", type: "image/png" },
      { src: "icon-maskable.png", sizes: "512x512", type: "image/png", purpose: "maskable" },
    ],
  },
  workbox: {
    globPatterns: ["**/*.{html,js,css,svg,wasm,woff2}"],
    maximumFileSizeToCacheInBytes: 8 * 1024 * 1024,
    clientsClaim: true,
    // Routes are in the hash, so any other address under the site is not the game's.
    navigateFallback: null,
    ignoreURLParametersMatching: [/./],
    inlineWorkboxRuntime: true,
  },
});

const site = mergeConfig(page, {
  plugins: [offlineHead, icons, notices, installable],
  resolve: {
    // The condition picks the worker's transport: see "imports" in package.json.
    conditions: ["offline", ...defaultClientConditions],
    alias: { "#engine": fromRoot("build-wasm/engine.js") },
  },
  worker: { format: "es" },
  build: { outDir: fromRoot("dist/site"), emptyOutDir: true },
});

export default { ...site, test: { include: ["wasm/*.test.ts"], testTimeout: 300_000 } };
