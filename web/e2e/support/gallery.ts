/** Shows many tables in one page, far faster than it could go to a room for each. */

import { expect, type Page, type WebSocketRoute } from "@playwright/test";
import type { RoomSpec, RoomState } from "../../src/transport/index.ts";
import { seatedRoom, sitAt, stateOf } from "./rooms.ts";
import type { Server } from "./server.ts";

export const LONG_NAMES = ["Maria Eduarda", "Maximiliano", "Guilhermina"];

/** A real game's states, each as the seat to move has it, until the first trick is complete. */
export async function firstTurns(server: Server, spec: Partial<RoomSpec>): Promise<RoomState[]> {
  const room = await seatedRoom(server, LONG_NAMES, { first: 0, ...spec });
  const turns: RoomState[] = [];
  let seat = (await stateOf(server, room)).table?.to_move ?? 0;
  while (turns.at(-1)?.table?.trick.length !== 2) {
    const state = await stateOf(server, room, seat);
    const { turn, legal } = state;
    turns.push(state);
    // A tell adds to a plate, and a re-roll would be the same turn again.
    const move = legal.find((each) => "tell" in each) ?? legal[0];
    const path = `/api/rooms/${room.code}/moves`;
    const after = await server.api<RoomState>(path, { turn, move }, room.tokens[seat]);
    seat = after.table?.to_move ?? 0;
  }
  return turns;
}

/** Seats the page in a room whose socket is the test's. The result shows it any seat's turn. */
export async function openGallery(page: Page, server: Server) {
  const room = await seatedRoom(server, LONG_NAMES);
  let socket: WebSocketRoute | undefined;
  await page.routeWebSocket(/socket/, (opened) => {
    socket = opened;
  });
  await sitAt(page, room, 0);
  await expect.poll(() => socket).toBeDefined();
  // Only the layout matters, and painting would take longer than all else.
  await page.evaluate(() => document.documentElement.style.setProperty("opacity", "0"));
  let shown = 100;
  return async (state: RoomState) => {
    shown++;
    const fresh = { code: room.code, version: shown, game: shown, turn: shown };
    socket?.send(JSON.stringify({ ...state, ...fresh }));
    await page.evaluate(async (turn) => {
      const board = `[data-turn="${turn}"] .board:not(.board-arriving)`;
      while (!document.querySelector(`${board} .prompt-urgent`)) {
        // A tap on the table cuts the roll short.
        document.querySelector<HTMLElement>(`${board} .board-wood`)?.click();
        await new Promise((resume) => setTimeout(resume));
      }
    }, shown);
  };
}
