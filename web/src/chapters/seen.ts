/** The openings and endings that this device has shown by themselves, so that none comes twice. */

import * as v from "valibot";
import { createStore, readStored, writeStored } from "../settings";
import { soundItems } from "../settings/checks";

const storageKey = "scenes.v1";
const kept = 200;

const seen = () => soundItems(v.string(), readStored(storageKey));

export const wasSeen = (scene: string): boolean => seen().includes(scene);

export function markSeen(scene: string): void {
  if (!wasSeen(scene)) writeStored(storageKey, [scene, ...seen()].slice(0, kept));
}

/** While an opening is up, tips wait: they have a `Skip` of their own. */
export const openingShown = createStore(false);
