import { expect, it } from "vitest";
import { errorText, languageName, loadLanguage, ownName, t, text, withLanguage } from ".";
import { pickLanguage } from "./language";

it("takes the first of the browser's languages that the game speaks", () => {
  const browsers = [["pt-PT"], ["ja", "PT", "en"], ["en-US", "pt-BR"], ["de"], []];
  expect(browsers.map(pickLanguage)).toEqual(["pt-BR", "pt-BR", "en", "en", "en"]);
});

it("counts in Portuguese", async () => {
  await loadLanguage("pt-BR");
  expect([0, 1, 2].map((count) => t("board:tricks", { count }))).toEqual([
    "Nenhuma vaza",
    "1 vaza",
    "2 vazas",
  ]);
  expect([text({ en: "a", "pt-BR": "b" }), text({ en: "a" }), text(null)]).toEqual(["b", "a", ""]);
});

it("leaves a name as typed, even one that looks like markup or a placeholder", async () => {
  await loadLanguage("en");
  for (const name of ["<b>Ana</b>", "{{name}}", "$t(board:you)", "$&"]) {
    expect(t("board:takes.other", { name })).toBe(`${name} takes the trick.`);
  }
});

it("says something for any failure", async () => {
  await loadLanguage("en");
  expect(errorText({ code: "never_seen", text: { en: "The cause." } })).toBe("The cause.");
  expect(errorText(new TypeError("x is null"))).toBe(t("common:errors.unknown"));
});

it("shows an author's text in the nearest language that it has", async () => {
  await loadLanguage("pt-BR");
  expect([text({ en: "a", "pt-PT": "b" }), text({ de: "c", en: "a" }), text({ de: "c" })]).toEqual([
    "b",
    "a",
    "c",
  ]);
});

it("names a language in another, and in itself", () => {
  expect([languageName("pt-BR", "en"), languageName("pt-PT", "en"), ownName("pt-BR")]).toEqual([
    "Portuguese",
    "European Portuguese",
    "Português",
  ]);
});

it("asks the service for the language in use", async () => {
  await loadLanguage("pt-BR");
  expect(["/a", "/a?b=1"].map(withLanguage)).toEqual(["/a?lang=pt-BR", "/a?b=1&lang=pt-BR"]);
});
