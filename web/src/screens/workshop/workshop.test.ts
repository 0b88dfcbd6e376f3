import { beforeEach, describe, expect, test, vi } from "vitest";
import { addDraft, drafts, removeDraft, saveDraft } from "./drafts";
import { goalsForTask, withExample } from "./editor/borrowing";
import { noteVersion, type Rate, type Rules, versions } from "./gauge/versions";
import { pack, unpack } from "./link";
import { changed, type Design, fileStem, type Goal, reworded, withOdds, withWho } from "./scenario";

const design: Design = { format: 1, name: "Mine", goal: [{ who: "each", exactly: 2 }] };

describe("a link", () => {
  const toml = 'format = 1\nname = "João 🐒 ???>>>"\n';

  test("gives back the file, even with a sentence's full stop after it", async () => {
    expect(pack(toml)).toMatch(/^[\w-]+$/);
    expect(await unpack(pack(toml)).text()).toBe(toml);
    expect(await unpack(`${pack(toml)}.`).text()).toBe(toml);
  });

  test("is refused wherever it was cut", () => {
    const link = pack(toml);
    for (let length = 0; length < link.length; length++) {
      expect(() => unpack(link.slice(0, length))).toThrow("damaged");
    }
  });
});

describe("the form", () => {
  test("leaves out what is unset, but keeps zero and false", () => {
    const goal = changed(
      { who: "each", rounds: [1], exactly: 1 as number | undefined, trump: true, at_most: 1 },
      { rounds: [], exactly: undefined, trump: false, at_most: 0 },
    );
    expect(goal).toEqual({ who: "each", trump: false, at_most: 0 });
  });

  test("drops the bounds that it hides for another player", () => {
    const goal = withWho({ who: "first", exactly: "bid", more_than: ["second", "third"] }, "third");
    expect(goal).toEqual({ who: "third", exactly: "bid", more_than: ["second"] });
    expect(withWho(goal, "team")).toEqual({ who: "team" });
  });

  test("adds an example's goals, or only its table rule, and loses nothing", () => {
    const tasked: Design = { ...design, goal: undefined, task: [{ goal: [{ exactly: 0 }] }] };
    expect(withExample(design, tasked)).toMatchObject({ goal: design.goal, task: tasked.task });
    const own: Design = { ...design, table: { tells: 1 }, bananas: { uses: ["show"], limit: 1 } };
    const twist: Design = { ...design, table: { pass: "left" }, bananas: { uses: ["turn"] } };
    expect(withExample(own, twist)).toEqual({
      table: { tells: 1, pass: "left" },
      bananas: { uses: ["show", "turn"], limit: 1 },
    });
  });

  test("makes a task only of what one player can do", () => {
    const of = (...goal: Goal[]) => goalsForTask({ ...design, goal });
    expect(
      of({
        any_of: [
          { who: "first", exactly: 0 },
          { who: "first", more_than: "others" },
        ],
      }),
    ).toEqual([{ any_of: [{ exactly: 0 }, { more_than: "others" }] }]);
    expect(of({ who: "each", within: 1 })).toEqual([]);
    expect(of({ who: "team", exactly: 1 })).toEqual([]);
  });

  test("keeps one name for both languages until it is translated", () => {
    expect(reworded("Old", "en", "en", "New")).toBe("New");
    expect(reworded({ fr: "Neuf" }, "en", "en", "New")).toEqual({ en: "New", fr: "Neuf" });
    expect(reworded("New", "pt-BR", "en", "Novo")).toEqual({ en: "New", "pt-BR": "Novo" });
    expect(reworded({ en: "New", "pt-BR": "Novo" }, "en", "en", "")).toEqual({ "pt-BR": "Novo" });
  });
});

test("counted odds never replace a scenario's own", () => {
  const counted = { back: 1, standing: 2, side: 3, "upside-down": 4 };
  const own = withOdds(design, { ...counted, back: 9 });
  expect(withOdds(design, counted).odds).toEqual(counted);
  expect(withOdds(own, counted)).toEqual(own);
});

test("any name makes a plain file name", () => {
  expect(fileStem("Três macacos: sábios?")).toBe("três-macacos-sábios");
  expect(fileStem("../..\\🐒")).toBe("scenario");
});

describe("drafts", () => {
  const key = "sambiki.drafts.v1";
  const storage = new Map<string, string>();
  /** As the first release stored it. */
  const firstFormat = { id: "d1", design, origin: design, changed: 1_700_000_000_000 };

  beforeEach(() => {
    vi.stubGlobal("localStorage", {
      getItem: (name: string) => storage.get(name) ?? null,
      setItem: (name: string, value: string) => storage.set(name, value),
    });
    storage.set(key, JSON.stringify([firstFormat, { id: "d2", from: "a later version" }]));
  });

  test("keep what another tab wrote, and what cannot be read", () => {
    const added = addDraft({ ...design, name: "New" });
    expect(drafts.get()).toEqual([added, firstFormat]);
    removeDraft(added.id);
    expect(JSON.parse(storage.get(key) ?? "")).toHaveLength(2);
  });

  test("keep each version once, with its finest figures, and the last 30", () => {
    saveDraft(firstFormat);
    const note = (at_least: number, games: number) => {
      const rate: Rate = { games, win_rate: 0.5, ci95: [0, 1] };
      const rules: Rules = { format: 1, goal: [{ who: "each", at_least }] };
      noteVersion({ draft: "d1", rules, lines: [], counted: "", newcomers: rate, good: rate });
      return versions.get().map(({ number, good }) => [number, good.games]);
    };
    note(1, 12);
    note(1, 1000);
    note(2, 12);
    expect(note(1, 24)).toEqual([
      [1, 1000],
      [2, 12],
    ]);
    for (let more = 3; more < 40; more++) note(more, 12);
    expect(note(40, 12)).toHaveLength(30);
  });

  test("are kept while they are not valid", () => {
    const unfinished: Design = { format: 1, name: "", goal: [{ who: "any" }] };
    saveDraft({ ...firstFormat, design: unfinished });
    expect(drafts.get()[0]).toMatchObject({ design: unfinished, origin: design });
  });
});
