import { expect, test } from "vitest";
import type { Hint, Review, RoomState, SeatKey } from "../src/transport/wire.ts";
import { Browser } from "./support";

test("offline, a game played by its hints is reviewed as flawless", async () => {
  const tab = new Browser().openTab();
  const call = <T>(path: string, body?: unknown, token?: string) =>
    tab.request({ method: body ? "POST" : "GET", path, body, token }) as Promise<T>;
  const seats = ["human", "human", "human"];
  const { code } = await call<{ code: string }>("/api/rooms", { scenario: 1, seats });
  const room = `/api/rooms/${code}`;
  const tokens: string[] = [];
  for (const name of ["Ana", "Bia", "Caio"]) {
    tokens.push((await call<SeatKey>(`${room}/seats`, { name })).token);
  }

  let state = await call<RoomState>(room);
  while (state.phase === "playing") {
    const token = tokens[state.table?.to_move ?? 0];
    const { turn, move } = await call<Hint & { turn: number }>(`${room}/hint`, undefined, token);
    state = await call<RoomState>(`${room}/moves`, { turn, move }, token);
  }

  const review = await call<Review>("/api/reviews", state.record);
  expect(review.costliest).toBeNull();
  expect(review.start + (review.luck ?? Number.NaN)).toBeCloseTo(state.result === "won" ? 1 : 0);
}, 60_000);
