import { beforeAll, expect, it } from "vitest";
import { loadLanguage } from "../i18n";
import type { BySeat, RoomState } from "../transport";
import { seatPlayers } from "./players";

beforeAll(() => loadLanguage("en"));

const named = (seating: Parameters<typeof seatPlayers>[0]) =>
  seatPlayers(seating).map(({ name }) => name);
const alone: BySeat<string> = ["Você", "partner", "partner"];

it("calls an unnamed person You at their own screen only", () => {
  expect(named({ names: alone, seat: 0 })).toEqual(["You", "Yuzu", "Kuri"]);
  expect(named({ names: alone })[0]).toBe("Player 1");
});

it("gives each seat's bot a name of its own", () => {
  expect(named({ names: ["team", "random", "partner"] })).toEqual(["Momo", "Yuzu", "Kuri"]);
});

it("keeps a person's name as typed, even if a bot has it too", () => {
  const seats = Array(3).fill({ player: "human" }) as RoomState["seats"];
  const names: BySeat<string> = ["partner", "さる", "🐒"];
  expect(named({ names, seats })).toEqual(names);
});

it("tells two people of one name apart", () => {
  const players = seatPlayers({ names: ["João", "Bia", "joa\u0303o"] });
  expect(players.map(({ name }) => name)).toEqual(["João (1)", "Bia", "joa\u0303o (3)"]);
});

it("names a leaver in the moves that they made, and a bot in the rest", () => {
  const left = [{ seat: 1 as const, name: "Bia", events: 4 }];
  const nameAt = (event: number) =>
    seatPlayers({ names: ["Ana", "Bia", "Caio"], left }, event)[1].name;
  expect([nameAt(3), nameAt(4)]).toEqual(["Bia", "Yuzu"]);
});
