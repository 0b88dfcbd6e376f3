import { afterEach, expect, it, vi } from "vitest";
import { parseSettings } from "./settings";
import { cannotSave, readStored, writeStored } from "./storage";

afterEach(() => void vi.unstubAllGlobals());

it("reads settings as version 1 stored them", () => {
  const stored = { language: "pt-BR", sound: "off", pace: "slow", theme: "dark", bots: "random" };
  expect(parseSettings(stored)).toMatchObject(stored);
});

it("keeps the sound settings among damaged ones", () => {
  expect(parseSettings({ pace: 7, theme: "dark" })).toMatchObject({
    pace: "normal",
    theme: "dark",
  });
  for (const junk of [null, "text", [1]]) expect(parseSettings(junk)).toEqual(parseSettings({}));
});

it("plays on, and says so, when storage is forbidden", () => {
  const forbidden = () => {
    throw new DOMException("Denied", "SecurityError");
  };
  vi.stubGlobal("localStorage", { getItem: forbidden, setItem: forbidden });
  expect(readStored("key")).toBeUndefined();
  writeStored("key", [1]);
  expect([readStored("key"), cannotSave.get()]).toEqual([[1], true]);
});
