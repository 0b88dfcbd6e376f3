/** What this device has been taught. The first screen asks, so this stays small. */

import { createStore, readStored, writeStored } from "../settings";

const learntKey = "learnt.v1";
const lessonKey = "lesson.v1";

const strings = (saved: unknown): string[] =>
  Array.isArray(saved) ? saved.filter((item) => typeof item === "string") : [];

/** The ideas and rule topics that this device has been shown. */
export const learnt = createStore(strings(readStored(learntKey)));

function setLearnt(ids: string[]): void {
  learnt.set(ids);
  writeStored(learntKey, ids);
}

export const learn = (id: string) => setLearnt([...new Set([...learnt.get(), id])]);

interface LessonProgress {
  /** The learner's monkeys so far. */
  plays: string[];
  ended: "finished" | "skipped" | null;
}

function readLesson(): LessonProgress {
  const { plays, ended } = Object(readStored(lessonKey));
  return { plays: strings(plays), ended: ["finished", "skipped"].includes(ended) ? ended : null };
}

export const lesson = createStore(readLesson());

export function noteLesson(change: Partial<LessonProgress>): void {
  lesson.set({ ...lesson.get(), ...change });
  writeStored(lessonKey, lesson.get());
}

export const skipLesson = () => noteLesson({ ended: "skipped" });

export function restartLesson(): void {
  setLearnt([]);
  noteLesson({ plays: [], ended: null });
}

/** "hint" is the last of the ideas, so whoever knows it has learnt the rest at a real table. */
export const lessonDue = () => lesson.get().ended === null && !learnt.get().includes("hint");
