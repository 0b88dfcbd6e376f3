import type { Plugin } from "vite";

const fileName = "manifest.webmanifest";

/**
 * Lets the served page be an app on a Home Screen, whose storage Safari does not erase. Without a
 * manifest it would always start at the room or group from which it was added.
 */
export const homeScreen: Plugin = {
  name: "home-screen",
  // The static site has a fuller one.
  apply: ({ resolve }, { command }) =>
    command === "build" && !resolve?.conditions?.includes("offline"),
  transformIndexHtml: () => [
    { tag: "link", attrs: { rel: "manifest", href: `./${fileName}` }, injectTo: "head" },
  ],
  generateBundle() {
    const icons = [{ src: "icon.svg", sizes: "any", type: "image/svg+xml" }];
    const manifest = { name: "Sambiki", start_url: "./", display: "standalone", icons };
    this.emitFile({ type: "asset", fileName, source: JSON.stringify(manifest) });
  },
};
