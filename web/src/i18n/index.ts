import i18next from "i18next";
import { createStore, settings } from "../settings";
import { type Language, pickLanguage } from "./language";

export type { Language };

/** A text that comes with the data in both languages, or as one string for both. */
export type Localised = string | Partial<Record<Language, string>>;

/** One chunk for each language, so that a player downloads only their own. */
const catalogues = {
  en: () => import("../messages/en"),
  "pt-BR": () => import("../messages/pt-BR"),
};

/** The language in use. The whole page is drawn again when it changes. */
export const language = createStore<Language>("en");

// Preact writes every string as text, so escaping here would show users' names wrongly.
i18next.init({ resources: {}, fallbackLng: false, interpolation: { escapeValue: false } });

/** The message `namespace:key`. A `count` among the values chooses the plural form. */
export function t(key: string, values: Record<string, unknown> = {}): string {
  const count = typeof values.count === "number" ? { count: values.count } : {};
  return i18next.t(key, { replace: values, ...count });
}

/** A text from the data, in the language in use if it has one. */
export function text(value: Localised | null | undefined): string {
  if (typeof value === "string") return value;
  return value?.[language.get()] ?? value?.en ?? value?.["pt-BR"] ?? "";
}

/** "a.toml, line 3: ", or as much of it as a refusal says. */
function where(file?: string, line?: number): string {
  const parts = [file, line && t("reading:line", { line })].filter(Boolean);
  return parts.length > 0 ? `${parts.join(", ")}: ` : "";
}

/** A refusal in the player's words: `errors.CODE` of any namespace, filled from its details. */
export function errorText(error: unknown): string {
  const { code, message, details, line } = Object(error);
  if (typeof code !== "string") return t("common:errors.unknown");
  const namespaces = Object.keys(i18next.getDataByLanguage(language.get()) ?? {});
  const key = namespaces.map((name) => `${name}:errors.${code}`).find((k) => i18next.exists(k));
  if (key) return t(key, { message, line, where: where(details?.file, line), ...details });
  return message ? t("common:errors.untranslated", { message }) : t("common:errors.unknown");
}

/** A chance from 0 to 1 as a percentage. */
export function percent(chance: number, maximumFractionDigits = 0): string {
  return chance.toLocaleString(language.get(), { style: "percent", maximumFractionDigits });
}

/** "Ana, Bia and Caio". */
export function list(items: readonly string[]): string {
  return new Intl.ListFormat(language.get()).format(items);
}

/** Loads a language's messages and makes it the one in use. */
export async function loadLanguage(chosen: Language): Promise<void> {
  const files = (await catalogues[chosen]()).default;
  for (const [path, messages] of Object.entries(files)) {
    i18next.addResourceBundle(chosen, path.replace(/^.*\/|\.json$/g, ""), messages);
  }
  await i18next.changeLanguage(chosen);
  language.set(chosen);
}

/** Keeps the page in the language of the settings. Resolves once the first has loaded. */
export function followLanguage(): Promise<void> {
  const apply = async () => {
    const setting = settings.get().language;
    await loadLanguage(setting === "auto" ? pickLanguage(navigator.languages) : setting);
    document.documentElement.lang = language.get();
  };
  // One at a time, so that the last choice wins. A failed download keeps the present language.
  const first = apply();
  let latest = first;
  const update = () => {
    latest = latest.then(apply).catch(console.error);
  };
  settings.subscribe(update);
  addEventListener("languagechange", update);
  return first;
}
