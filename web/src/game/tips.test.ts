import { expect, it } from "vitest";
import { afterOne, briefing, opening } from "../board/testing";
import { learn, learnt, lessonDue, restartLesson, skipLesson } from "./learnt";
import { IDEAS, nextTip } from "./tips";

const holding = (play: string) => ({
  ...afterOne,
  options: [{ move: { seat: 1 as const, play }, winning: null }],
});

it("says what a trick is before anything else", () => {
  expect(nextTip(holding("b1"), briefing, [])?.id).toBe("trick");
});

it("teaches in order, unless the move at hand needs a later idea", () => {
  expect(nextTip(opening, briefing, ["trick"])?.id).toBe("team");
  expect(nextTip(holding("b1"), briefing, ["trick"])?.id).toBe("follow");
  expect(nextTip(holding("g1"), briefing, ["trick"])?.id).toBe("offColour");
  expect(nextTip(holding("g1"), briefing, ["trick", "offColour"])?.id).toBe("team");
});

it("introduces each later rule once", () => {
  const withBox = { ...briefing, rules: [{ topic: "box" as const, text: briefing.name }] };
  expect(nextTip(opening, briefing, IDEAS)).toBeNull();
  expect(nextTip(opening, withBox, IDEAS)).toMatchObject({ kind: "rule", id: "box" });
  expect(nextTip(opening, withBox, [...IDEAS, "box"])).toBeNull();
});

it("introduces a known rule again when it holds only in some rounds, and each kind of goal", () => {
  const rule = { topic: "inverted" as const, text: briefing.name, rounds: [4, 5, 6] };
  const known = [...IDEAS, "inverted"];
  expect(nextTip(opening, { ...briefing, rules: [rule] }, known)?.id).toBe("inverted.rounds");
  expect(nextTip(opening, briefing, known, ["holds"])).toMatchObject({ goal: "holds" });
  expect(nextTip(opening, briefing, [...known, "goal.holds"], ["holds"])).toBeNull();
});

it("ends the lesson on a skip, and marks nothing as learnt", () => {
  expect(lessonDue()).toBe(true);
  skipLesson();
  expect([lessonDue(), learnt.get()]).toEqual([false, []]);
});

it("asks no lesson of somebody who has been shown every idea", () => {
  restartLesson();
  for (const idea of IDEAS) {
    expect(lessonDue()).toBe(true);
    learn(idea);
  }
  expect(lessonDue()).toBe(false);
});
