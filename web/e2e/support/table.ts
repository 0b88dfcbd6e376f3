/** A known position, with the page in the first person's seat. */

import type { Page } from "@playwright/test";
import type { Move, RoomSpec, Seat } from "../../src/transport/index.ts";
import { seatedRoom, sitAt, stateOf } from "./rooms.ts";
import type { Server } from "./server.ts";

/** Opens a room and seats these people. Their moves can be made with `move`. */
export async function openTable(server: Server, spec: RoomSpec, names = ["You"]) {
  const room = await seatedRoom(server, names, spec);
  const sit = (page: Page) => sitAt(page, room, spec.seats.indexOf("human"));
  const state = (seat: Seat) => stateOf(server, room, seat);
  async function move(made: Move): Promise<void> {
    const { turn } = await state(made.seat);
    await server.api(`/api/rooms/${room.code}/moves`, { turn, move: made }, room.tokens[made.seat]);
  }
  return { code: room.code, sit, state, move };
}

/** Opens a room with the page in the first person's seat. */
export async function sitAtTable(page: Page, server: Server, spec: RoomSpec, names?: string[]) {
  const table = await openTable(server, spec, names);
  await table.sit(page);
  return table;
}
