import { catalogues } from "virtual:locales";
import i18next from "i18next";
import { createStore, settings } from "../settings";
import { ENGLISH, type Language, nearest, pickLanguage } from "./language";

export { LANGUAGES, type Language, languageName, ownName } from "./language";

/** A text that comes with the data in several languages, or as one string for all. */
export type Localised = string | Record<Language, string>;

/** The language in use. The whole page is drawn again when it changes. */
export const language = createStore<Language>(ENGLISH);

// Preact writes every string as text, so escaping here would show users' names wrongly.
i18next.init({ resources: {}, fallbackLng: false, interpolation: { escapeValue: false } });

/** A table asks for the same hundred messages at every move, and i18next is slow to find each. */
const said = new Map<string, string>();
const MOST_SAID = 2000;

/** The message `namespace:key`. A `count` among the values chooses the plural form. */
export function t(key: string, values: Record<string, unknown> = {}): string {
  const asked = key + JSON.stringify(values);
  const known = said.get(asked);
  if (known !== undefined) return known;
  const count = typeof values.count === "number" ? { count: values.count } : {};
  const message = i18next.t(key, { replace: values, ...count });
  if (said.size === MOST_SAID) said.clear();
  said.set(asked, message);
  return message;
}

/** A text from the data, in the language in use if it has one. */
export function text(value: Localised | null | undefined): string {
  if (typeof value === "string") return value;
  const exact = value?.[language.get()];
  if (exact !== undefined) return exact;
  const tags = Object.keys(value ?? {});
  return value?.[nearest([language.get(), ENGLISH], tags) ?? tags[0] ?? ENGLISH] ?? "";
}

/** `path`, asking the service to add the language in use to the texts of its answer. */
export function withLanguage(path: string): string {
  if (language.get() === ENGLISH) return path;
  return `${path}${path.includes("?") ? "&" : "?"}lang=${language.get()}`;
}

/** A refusal in the player's words: the page's `errors.CODE` if it has one, or else its own. */
export function errorText(error: unknown): string {
  const { code, details, text: own } = Object(error);
  if (typeof code !== "string") return t("common:errors.unknown");
  const namespaces = Object.keys(i18next.getDataByLanguage(language.get()) ?? {});
  const key = namespaces.map((name) => `${name}:errors.${code}`).find((k) => i18next.exists(k));
  return key ? t(key, details) : text(own) || t("common:errors.unknown");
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
  const files = (await catalogues[chosen]?.())?.default ?? {};
  for (const [name, messages] of Object.entries(files))
    i18next.addResourceBundle(chosen, name, messages);
  await i18next.changeLanguage(chosen);
  said.clear();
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
