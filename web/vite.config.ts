import { defineConfig } from "vitest/config";
import { bootMessages } from "./browsers/boot.ts";
import { BUILD_TARGET } from "./browsers/floor.ts";
import { homeScreen } from "./browsers/manifest.ts";
import { locales } from "./locales/plugin.ts";

export default defineConfig({
  // Relative, so that the page also works from a sub-path.
  base: "./",
  plugins: [locales(), bootMessages(), homeScreen],
  build: {
    outDir: "dist",
    target: BUILD_TARGET,
    // The content security policy allows no data: URLs for fonts or scripts.
    assetsInlineLimit: 0,
    // The bundled libraries' licences ask that their notices travel with them.
    license: { fileName: "licences.txt" },
  },
  server: {
    proxy: { "/api": { target: "http://127.0.0.1:8080", ws: true } },
  },
  test: { include: ["src/**/*.test.{ts,tsx}", "{api,browsers,locales}/*.test.ts"] },
});
