import { marimba, playTune, type Voice } from "../board/sound";
import type { ChapterArt } from "../transport";

/** The instrument that plays all the sounds of a chapter's table. */
export const voices: Record<ChapterArt, Voice> = {
  orchard: marimba,
  // Hollow bamboo, low, with an echo.
  mizaru: { wave: "sine", pitch: 2 / 3, ring: 1.4, overtone: 3, echo: 0.24 },
  // Drops of water.
  kikazaru: { wave: "sine", pitch: 9 / 8, ring: 0.7, bend: 0.7, echo: 0.11 },
  // A plucked string.
  iwazaru: { wave: "triangle", pitch: 3 / 4, ring: 1.7, overtone: 2, bend: 1.03 },
  // Small bells.
  summit: { wave: "sine", pitch: 4 / 3, ring: 2.2, overtone: 2.76 },
  // A thumb piano.
  river: { wave: "sine", pitch: 5 / 6, ring: 1.2, overtone: 5.4 },
  // A street player's lute, short and bright.
  market: { wave: "triangle", pitch: 9 / 8, ring: 0.55, overtone: 3, bend: 1.06 },
  // A steel pan.
  shore: { wave: "sine", pitch: 1, ring: 1.1, overtone: 2, bend: 0.94 },
  // A ship's gong, with thunder after it.
  storm: { wave: "triangle", pitch: 1 / 2, ring: 2, overtone: 2.4, echo: 0.3 },
  // Glass chimes in the steam.
  spring: { wave: "sine", pitch: 3 / 2, ring: 1.8, overtone: 2, echo: 0.19 },
};

/** In semitones above C, with null for a rest. */
// biome-ignore format: a tune reads best on one line
const tunes = {
  orchard: [0, 4, 7, null, 9, 7, 4, 7, null, 12],
  mizaru: [9, null, 12, 9, null, 7, 4, null, null, 2, 4],
  kikazaru: [16, 14, 12, 9, 7, 4, null, 7, 9, 12, 9],
  iwazaru: [9, null, 9, null, 11, null, null, 9, 11, 12, 11, 9, 5, null, 4],
  summit: [-3, null, 0, null, 2, 4, null, 7, null, 9],
  river: [7, 9, 7, 4, null, 4, 7, 4, 2, null, 0, 2, 4],
  market: [12, 12, 9, 12, null, 7, 7, 4, 7, null, 9, 12, 14, 12],
  shore: [0, null, 4, 7, null, 9, null, 7, 12, null, 9, 7],
  storm: [9, 12, 16, null, 9, 12, 17, null, 16, 14, 12, 11, 9],
  spring: [4, null, 7, null, 9, null, 12, 9, null, 7, null, 4, 7],
  sapling: [7, 9, 7, 4, null, 4, 7, 9, 12, null, 0, 4, 7, null, 9, 7, 4, 7, null, 12, null, 12],
  ending: [0, 4, 7, null, 9, 7, 4, 7, null, 12, null, 9, 12, 14, null, 16, 14, 12, 9, 7, null, 12],
};

export function playTheme(scene: keyof typeof tunes, landscape: ChapterArt): void {
  playTune(tunes[scene], voices[landscape]);
}
