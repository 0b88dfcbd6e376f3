import type { HtmlTagDescriptor, Plugin } from "vite";
import { readMessages, TAGS } from "../locales/plugin.ts";
import { FLOOR, SAFARI_FOR_ENGINE } from "./floor.ts";

/** A message of `boot` in every language, since no script has chosen one yet. */
function paragraphs(key: string, values: Record<string, string> = {}): HtmlTagDescriptor[] {
  return TAGS.map((lang) => {
    const { boot } = readMessages(lang).common;
    const filled = (boot[key] as string).replace(/{{(\w+)}}/g, (_, name) => values[name] ?? "");
    const children = filled.replaceAll("&", "&amp;").replaceAll("<", "&lt;");
    return { tag: "p", attrs: { lang }, children };
  });
}

/** Writes what the page shows until its script has run, and what it shows below the floor. */
export function bootMessages(): Plugin {
  let needsEngine = false;
  const heading = { tag: "h1", children: "Sambiki" };
  return {
    name: "boot-messages",
    configResolved({ resolve }) {
      needsEngine = resolve.conditions.includes("offline");
    },
    transformIndexHtml() {
      const tooOld = needsEngine
        ? paragraphs("tooOldOffline", { ...FLOOR, engine: SAFARI_FOR_ENGINE })
        : paragraphs("tooOld", FLOOR);
      const attrs = {
        class: "boot",
        id: "too-old",
        hidden: true,
        "data-needs-engine": needsEngine,
      };
      const children = [
        { tag: "main", attrs: { class: "boot" }, children: [heading, ...paragraphs("loading")] },
        { tag: "main", attrs, children: [heading, ...tooOld] },
      ];
      return [{ tag: "div", attrs: { id: "app" }, children, injectTo: "body" }];
    },
  };
}
