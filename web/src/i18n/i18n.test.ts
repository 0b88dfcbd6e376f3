import { expect, it } from "vitest";
import { errorText, loadLanguage, t, text } from ".";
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
  expect(errorText({ code: "never_seen", message: "The cause." })).toBe("The cause.");
  expect(errorText(new TypeError("x is null"))).toBe(t("common:errors.unknown"));
});

it("places a fault in a file, in either language", async () => {
  const refusal = {
    code: "unknown_word",
    message: 'a.toml, line 3: unknown word "brwn" in colour; did you mean "brown"?',
    line: 3,
    details: { file: "a.toml", key: "colour", word: "brwn", nearest: "brown" },
  };
  await loadLanguage("en");
  expect(errorText(refusal)).toBe(refusal.message);
  await loadLanguage("pt-BR");
  expect(errorText(refusal)).toBe(
    "a.toml, linha 3: A palavra “brwn” não vale em “colour”. Você quis dizer “brown”?",
  );
  expect(errorText({ code: "empty", message: "the file is empty" })).toBe("O arquivo está vazio.");
});
