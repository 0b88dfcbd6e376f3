import { expect, it, vi } from "vitest";
import type { GameRecord } from "../transport";
import { openedGame, openPastGame } from "./opened";

const left = [{ seat: 1, name: "Bia", events: 5 }];
const kept = new Map<string, string>();

vi.mock("../app", () => ({ navigate() {} }));
vi.mock("../transport", () => ({
  getGame: (id: string) => (id === "linked" ? Promise.resolve({ left }) : Promise.reject()),
}));
vi.stubGlobal("location", { hash: "#/games" });
vi.stubGlobal("localStorage", { getItem: kept.get.bind(kept), setItem: kept.set.bind(kept) });

it("opens a past game with those who left it, and one that has no link without", async () => {
  const record = { format: 1 } as GameRecord;
  const names = ["Ana", "Bia", "partner"];
  await openPastGame("linked", record, names);
  expect(openedGame()).toEqual({ record, names, left });
  await openPastGame("imported", record, names);
  expect(openedGame()).toEqual({ record, names });
});
