import { readStored, writeStored } from "./storage";
import { createStore, useStore } from "./store";

/** Every value of each setting. The first is its default. */
export const settingChoices = {
  language: ["auto", "en", "pt-BR"],
  sound: ["on", "off"],
  pace: ["normal", "fast", "slow"],
  theme: ["auto", "light", "dark"],
  /** The name of the bot that fills a seat. */
  bots: ["partner", "beginner", "random"],
} as const;

export type Settings = {
  [Key in keyof typeof settingChoices]: (typeof settingChoices)[Key][number];
};

const storageKey = "settings.v1";

/** Keeps each valid value of `saved`, so that one damaged setting does not lose the others. */
export function parseSettings(saved: unknown): Settings {
  const values: Record<string, unknown> = Object(saved);
  const entries = Object.entries(settingChoices).map(([key, choices]) => [
    key,
    choices.find((choice) => choice === values[key]) ?? choices[0],
  ]);
  return Object.fromEntries(entries) as Settings;
}

export const settings = createStore(parseSettings(readStored(storageKey)));

export function changeSettings(change: Partial<Settings>): void {
  settings.set({ ...settings.get(), ...change });
  writeStored(storageKey, settings.get());
}

export const useSettings = (): Settings => useStore(settings);
