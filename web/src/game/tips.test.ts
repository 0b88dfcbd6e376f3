import { expect, it } from "vitest";
import { afterOne, briefing, opening, secondRound } from "../board/testing";
import { endLesson, learnt, nextTip } from "./tips";

const why = { en: "Follow.", "pt-BR": "Siga." };

it("begins with the goal, whoever is to move", () => {
  expect(nextTip(afterOne, briefing, false, [])?.id).toBe("team");
});

it("teaches an idea only when the table shows it", () => {
  const mustFollow = { ...afterOne, blocked: [{ monkey: "g1", error: "must_follow", why }] };
  expect(nextTip(mustFollow, briefing, true, ["team"])?.id).toBe("follow");
  expect(nextTip(opening, briefing, true, ["team"])?.id).toBe("ladder");
  expect(nextTip(opening, briefing, true, ["team", "ladder"])?.id).toBe("try");
  expect(nextTip(secondRound, briefing, true, ["team", "ladder"])?.id).toBe("trick");
});

it("still introduces each later rule, once, after the lesson was skipped", () => {
  endLesson();
  const withBox = { ...briefing, rules: [{ topic: "box" as const, text: why }] };
  expect(nextTip(opening, briefing, true, learnt.get())).toBeNull();
  expect(nextTip(opening, withBox, true, learnt.get())).toMatchObject({ kind: "rule", id: "box" });
  expect(nextTip(opening, withBox, true, [...learnt.get(), "box"])).toBeNull();
});
