/** The seats that this device holds, kept so that a reload or a second tab returns to them. */

import { createStore, readStored, useStore, writeStored } from "../settings";
import { createRoom, takeSeat } from "./calls";
import { SEATS, type Seat } from "./game";
import type { RoomSpec, SeatKey } from "./room";

export interface HeldRoom {
  code: string;
  /** More than one when the device is passed around. */
  keys: SeatKey[];
}

const storageKey = "seats.v1";
const roomsKept = 50;

function isKey(value: unknown): value is SeatKey {
  const { seat, token } = Object(value);
  // A token travels as a WebSocket subprotocol, and the browser throws on any other character.
  return SEATS.includes(seat) && typeof token === "string" && /^[\w-]+$/.test(token);
}

/** Keeps each sound entry of `saved`, so that one damaged room does not lose the others. */
export function parseHeldRooms(saved: unknown): HeldRoom[] {
  return (Array.isArray(saved) ? saved : []).flatMap((entry) => {
    const { code, keys } = Object(entry);
    const sound = Array.isArray(keys) ? keys.filter(isKey) : [];
    return typeof code === "string" && sound.length > 0 ? [{ code, keys: sound }] : [];
  });
}

const read = () => parseHeldRooms(readStored(storageKey));

/** The latest first. */
export const heldRooms = createStore(read());
globalThis.addEventListener?.("storage", () => heldRooms.set(read()));

/** Reads afresh before it writes, because another tab may have sat down meanwhile. */
function change(code: string, edit: (keys: SeatKey[]) => SeatKey[]): void {
  const rooms = read();
  const keys = edit(rooms.find((room) => room.code === code)?.keys ?? []);
  const others = rooms.filter((room) => room.code !== code);
  const changed = parseHeldRooms([{ code, keys }, ...others]).slice(0, roomsKept);
  writeStored(storageKey, changed);
  heldRooms.set(changed);
}

export function rememberSeat(code: string, { seat, token }: SeatKey): void {
  change(code, (keys) =>
    [...keys.filter((key) => key.seat !== seat), { seat, token }].sort((a, b) => a.seat - b.seat),
  );
}

export function forgetSeat(code: string, token: string): void {
  change(code, (keys) => keys.filter((key) => key.token !== token));
}

export function useHeldSeats(code: string): SeatKey[] {
  return useStore(heldRooms).find((room) => room.code === code)?.keys ?? [];
}

export async function sitDown(code: string, name: string, seat?: Seat): Promise<SeatKey> {
  const key = await takeSeat(code, name, seat);
  rememberSeat(code, key);
  return key;
}

/** Opens a room, seats these people at this device, and gives the code for "/room/CODE". */
export async function openRoom(spec: RoomSpec, names: readonly string[]): Promise<string> {
  const code = await createRoom(spec);
  for (const name of names) await sitDown(code, name);
  return code;
}
