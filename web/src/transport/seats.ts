/** The seats that this device holds, kept so that a reload or a second tab returns to them. */

import { createStore, readStored, useStore, writeStored } from "../settings";
import { getGlance } from "./calls";
import { SEATS } from "./game";
import { isRefusal } from "./transport";
import type { Glance, SeatKey } from "./wire";

export interface HeldRoom {
  code: string;
  /** More than one when the device is passed around. */
  keys: SeatKey[];
  /** One of several has left, and may still be holding the device. */
  covered?: boolean;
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
    const { code, keys, covered } = Object(entry);
    const sound = Array.isArray(keys) ? keys.filter(isKey) : [];
    if (typeof code !== "string" || sound.length === 0) return [];
    return { code, keys: sound, ...(covered === true && { covered }) };
  });
}

const read = () => parseHeldRooms(readStored(storageKey));

/** The latest first. */
export const heldRooms = createStore(read());
globalThis.addEventListener?.("storage", () => heldRooms.set(read()));

const roomIn = (rooms: HeldRoom[], code: string): HeldRoom =>
  rooms.find((room) => room.code === code) ?? { code, keys: [] };

export const heldRoom = (code: string) => roomIn(heldRooms.get(), code);
export const useHeldRoom = (code: string) => roomIn(useStore(heldRooms), code);

/** Reads afresh before it writes, because another tab may have sat down meanwhile. */
function change(code: string, edit: (room: HeldRoom) => Partial<HeldRoom>): void {
  const rooms = read();
  const room = roomIn(rooms, code);
  const others = rooms.filter((other) => other.code !== code);
  const changed = parseHeldRooms([{ ...room, ...edit(room) }, ...others]).slice(0, roomsKept);
  writeStored(storageKey, changed);
  heldRooms.set(changed);
}

export function rememberSeat(code: string, { seat, token }: SeatKey): void {
  change(code, ({ keys }) => ({
    keys: [...keys.filter((key) => key.seat !== seat), { seat, token }].sort(
      (a, b) => a.seat - b.seat,
    ),
  }));
}

export function forgetSeat(code: string, token: string): void {
  change(code, ({ keys }) => {
    const kept = keys.filter((key) => key.token !== token);
    return kept.length < keys.length ? { keys: kept, covered: true } : {};
  });
}

export const uncover = (code: string) => change(code, () => ({ covered: false }));

/** Makes it the latest. */
export const visitRoom = (code: string) => change(code, () => ({}));

/** How a room stands, without sitting down there. Null if this device has no seat in it now. */
export async function glanceAt({ code, keys }: HeldRoom): Promise<Glance | null> {
  for (const { token } of keys) {
    try {
      return await getGlance(code, token);
    } catch (error) {
      if (!isRefusal(error, "bad_token", "no_such_room", "save_damaged", "save_newer")) throw error;
    }
  }
  return null;
}
