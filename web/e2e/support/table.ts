/** Sets a table up through the documented routes, for tests that need a known position. */

import type { Page } from "@playwright/test";
import type { Move, Seat } from "../../src/transport/game.ts";
import type { RoomSpec, RoomState, SeatKey } from "../../src/transport/room.ts";
import type { Server } from "./server.ts";

/** Opens a room and seats these people. Their moves can be made with `move`. */
export async function openTable(server: Server, spec: RoomSpec, names = ["You"]) {
  const { code } = await server.api<{ code: string }>("/api/rooms", spec);
  const path = `/api/rooms/${code}`;
  const keys: SeatKey[] = [];
  for (const name of names) keys.push(await server.api<SeatKey>(`${path}/seats`, { name }));

  /** Gives the page the first person's seat, and takes it to the table. */
  async function sit(page: Page): Promise<void> {
    await page.goto(`${server.url}health`);
    const held = JSON.stringify([{ code, keys: keys.slice(0, 1) }]);
    await page.evaluate((text) => localStorage.setItem("sambiki.seats.v1", text), held);
    await page.goto(`${server.url}#/room/${code}`);
  }

  const state = (seat: Seat) => server.api<RoomState>(path, undefined, keys[seat]?.token);
  async function move(made: Move): Promise<void> {
    const { turn } = await state(made.seat);
    await server.api(`${path}/moves`, { turn, move: made }, keys[made.seat]?.token);
  }
  return { code, sit, state, move };
}

/** Opens a room with the page in the first person's seat. */
export async function sitAtTable(page: Page, server: Server, spec: RoomSpec, names?: string[]) {
  const table = await openTable(server, spec, names);
  await table.sit(page);
  return table;
}
