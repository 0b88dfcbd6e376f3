/**
 * Taking a seat on this device. The device makes the token up and stores it before it asks, so an
 * answer that is lost neither loses the seat nor, when the request is sent again, takes a second.
 */

import { readStored, writeStored } from "../settings";
import { createRoom, getRoom, replaceToken, takeSeat } from "./calls";
import { rememberSeat } from "./seats";
import { isRefusal } from "./transport";
import type { RoomSpec, Seat } from "./wire";

const storageKey = "offered-token.v1";

function offeredToken(code: string): string | undefined {
  const saved = Object(readStored(storageKey));
  return saved.code === code && /^[0-9a-f]{40}$/.test(saved.token) ? saved.token : undefined;
}

function newToken(): string {
  const bytes = crypto.getRandomValues(new Uint8Array(20));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

/** Runs `ask` with a new token, or with the last one if nobody answered it. */
export async function withOwnToken<T>(code: string, ask: (token: string) => Promise<T>) {
  const token = offeredToken(code) ?? newToken();
  writeStored(storageKey, { code, token });
  const settle = () => offeredToken(code) === token && writeStored(storageKey, null);
  try {
    const answer = await ask(token);
    settle();
    return answer;
  } catch (error) {
    if (!isRefusal(error, "unreachable")) settle();
    throw error;
  }
}

async function adopt(code: string, token: string): Promise<void> {
  const { seat } = await getRoom(code, token);
  if (seat !== null) rememberSeat(code, { seat, token });
}

/** Takes up the seat, if there is one, of a request whose answer has not come. */
export async function recoverSeat(code: string): Promise<void> {
  const token = offeredToken(code);
  if (!token) return;
  try {
    await adopt(code, token);
    if (offeredToken(code) === token) writeStored(storageKey, null);
  } catch {
    // The request may still be on its way, so the token is kept for the next try.
  }
}

export function sitDown(
  code: string,
  who: { name: string; seat?: Seat; unique_name?: boolean },
): Promise<void> {
  return withOwnToken(code, async (token) =>
    rememberSeat(code, await takeSeat(code, { ...who, token })),
  );
}

/** Makes this the only device with the seat that `old` proves. */
export function moveSeatHere(code: string, old: string): Promise<void> {
  return withOwnToken(code, async (token) => {
    // An earlier try may have ended the old token already.
    await replaceToken(code, old, token).catch((error) => {
      if (!isRefusal(error, "bad_token")) throw error;
    });
    await adopt(code, token);
  });
}

/** Opens a room, seats these people at this device, and gives the code for "/room/CODE". */
export async function openRoom(spec: RoomSpec, names: readonly string[]): Promise<string> {
  const code = await createRoom(spec);
  for (const name of names) await sitDown(code, { name });
  return code;
}
