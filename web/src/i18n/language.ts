import { catalogues } from "virtual:locales";

/** A tag such as "pt-BR". */
export type Language = string;

/** The folders of locales/. */
export const LANGUAGES: readonly Language[] = Object.keys(catalogues);

/** The language that the others are translated from, and fall back on. */
export const ENGLISH: Language = "en";

const withoutRegion = (tag: string) => tag.toLowerCase().replace(/-.*/, "");

/** The nearest of `offered` to the first of `preferred` that has one. */
export function nearest(preferred: readonly string[], offered: readonly Language[]) {
  return preferred.flatMap((wanted) => [
    ...offered.filter((tag) => tag.toLowerCase() === wanted.toLowerCase()),
    ...offered.filter((tag) => withoutRegion(tag) === withoutRegion(wanted)),
  ])[0];
}

/** The first of the browser's languages that the game speaks, or else English. */
export const pickLanguage = (preferred: readonly string[]): Language =>
  nearest(preferred, LANGUAGES) ?? ENGLISH;

/** "Portuguese", as speakers of `spoken` call it. The region is named if the game has another. */
export function languageName(tag: Language, spoken: Language): string {
  const base = withoutRegion(tag);
  const alone = LANGUAGES.every((other) => other === tag || withoutRegion(other) !== base);
  return new Intl.DisplayNames([spoken], { type: "language" }).of(alone ? base : tag) ?? tag;
}

/** "Português", for somebody who cannot read the page's language. */
export const ownName = (tag: Language) =>
  languageName(tag, tag).replace(/^./, (first) => first.toLocaleUpperCase(tag));
