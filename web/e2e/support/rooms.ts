/** Sets up rooms through the documented routes, so that a test spends its time on what it is about. */

import type { Page } from "@playwright/test";
import type { RoomSpec, RoomState, Scenario, SeatKey } from "../../src/transport/index.ts";
import type { Server } from "./server.ts";

/** Every hand hidden, and no turn but playing a monkey. */
export const PLAIN: Scenario = {
  format: 1,
  name: "Plain",
  goal: [{ who: "each", at_least: 1 }],
};

export interface TestRoom {
  code: string;
  /** By seat. */
  tokens: string[];
}

/** Opens a room for three people, unless `spec` says otherwise, and seats the named ones. */
export async function seatedRoom(
  server: Server,
  names: string[],
  spec: Partial<RoomSpec> = {},
): Promise<TestRoom> {
  const { code } = await server.api<{ code: string }>("/api/rooms", {
    seats: ["human", "human", "human"],
    ...(!spec.from && !spec.group && { scenario: PLAIN }),
    ...spec,
  });
  const tokens: string[] = [];
  for (const name of names) {
    const { seat, token } = await server.api<SeatKey>(`/api/rooms/${code}/seats`, { name });
    tokens[seat] = token;
  }
  return { code, tokens };
}

/** The room of the seats that a page took most recently. */
export async function heldRoom(page: Page): Promise<TestRoom> {
  const saved = await page.evaluate(() => localStorage.getItem("sambiki.seats.v1"));
  const [{ code, keys }] = JSON.parse(saved ?? "") as [{ code: string; keys: SeatKey[] }];
  const tokens: string[] = [];
  for (const { seat, token } of keys) tokens[seat] = token;
  return { code, tokens };
}

/** Takes a page to a seat by its personal link. */
export async function sitAt(page: Page, { code, tokens }: TestRoom, seat: number): Promise<void> {
  await page.goto(`/#/seat/${code}/${tokens[seat]}`);
  await page.waitForURL(`**/#/room/${code}`);
}

/** A seat's state, or with no seat a spectator's. */
export function stateOf(server: Server, room: TestRoom, seat?: number): Promise<RoomState> {
  return server.api(`/api/rooms/${room.code}`, undefined, room.tokens[seat ?? -1]);
}

/** Makes each person's last legal move, with no page, until `done` or the end of the game. */
export async function playOn(
  server: Server,
  room: TestRoom,
  done: (state: RoomState) => boolean = () => false,
): Promise<RoomState> {
  for (;;) {
    const state = await stateOf(server, room);
    if (state.phase === "over" || done(state)) return state;
    const seat = state.table?.to_move ?? 0;
    const token = room.tokens[seat];
    if (token && !state.seats[seat].stand_in) {
      const { turn, legal } = await stateOf(server, room, seat);
      await server.api(`/api/rooms/${room.code}/moves`, { turn, move: legal.at(-1) }, token);
    } else {
      await new Promise((resume) => setTimeout(resume, 50));
    }
  }
}
