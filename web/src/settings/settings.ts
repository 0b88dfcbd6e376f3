import { catalogues } from "virtual:locales";
import { readStored, writeStored } from "./storage";
import { createStore, useStore } from "./store";

/** Every value of each setting, in the order that they are offered. */
export const settingChoices = {
  language: ["auto", ...Object.keys(catalogues)],
  sound: ["on", "off"],
  pace: ["slow", "normal", "fast", "lightning"],
  /** Who makes a move that has no alternative. */
  forced: ["auto", "ask"],
  /** Whether a roll waits a moment for the player to throw. */
  throwing: ["hand", "auto"],
  /** Whether the table shows the team's plan. */
  plan: ["on", "off"],
  buzz: ["on", "off"],
  theme: ["auto", "light", "dark"],
  /** The name of the bot that fills a seat. */
  bots: ["partner", "beginner", "random"],
} as const;

export type Settings = {
  [Key in keyof typeof settingChoices]: (typeof settingChoices)[Key][number];
};

const defaults: Settings = {
  language: "auto",
  sound: "on",
  pace: "normal",
  forced: "auto",
  throwing: "hand",
  plan: "on",
  buzz: "on",
  theme: "auto",
  bots: "partner",
};

const storageKey = "settings.v1";

/** Keeps each valid value of `saved`, so that one damaged setting does not lose the others. */
export function parseSettings(saved: unknown): Settings {
  const values: Record<string, unknown> = Object(saved);
  const entries = Object.entries(settingChoices).map(([key, choices]) => [
    key,
    choices.find((choice) => choice === values[key]) ?? defaults[key as keyof Settings],
  ]);
  return Object.fromEntries(entries) as Settings;
}

export const settings = createStore(parseSettings(readStored(storageKey)));

export function changeSettings(change: Partial<Settings>): void {
  settings.set({ ...settings.get(), ...change });
  writeStored(storageKey, settings.get());
}

export const useSettings = (): Settings => useStore(settings);
