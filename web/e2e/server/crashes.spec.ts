import { setTimeout as delay } from "node:timers/promises";
import type { RoomState } from "../../src/transport/wire.ts";
import { expect, test } from "../support/index.ts";
import { type Party, seatParty, step } from "./client.ts";

const KILLS = 100;

/** One seat, and the last state that the server acknowledged to it. */
interface Witness {
  party: Party;
  token: string;
  seen?: RoomState;
}

/** Whatever was seen still happened, just as it was seen: nothing is taken back or rolled again. */
function expectToFollow(now: RoomState, seen: RoomState) {
  expect(now.version).toBeGreaterThanOrEqual(seen.version);
  expect(now.turn).toBeGreaterThanOrEqual(seen.turn);
  if (now.game !== seen.game) return;
  const events = seen.view?.events ?? [];
  expect(now.view?.events.slice(0, events.length)).toEqual(events);
}

test(`${KILLS} kills in the middle of play lose no acknowledged move`, async ({ server }) => {
  const witnesses: Witness[] = [];
  for (const seats of [
    ["human", "human", "human"],
    ["human", "random", "beginner"],
  ]) {
    const party = await seatParty(server, seats);
    witnesses.push(...party.tokens.map((token) => ({ party, token })));
  }

  for (let kill = 0; kill < KILLS; kill++) {
    let killed = false;
    const turns = witnesses.map((witness) => witness.seen?.turn ?? 0);
    const playing = witnesses.map(async (witness) => {
      try {
        for (;;) witness.seen = await step(server, witness.party, witness.token);
      } catch (failure) {
        if (!killed) throw failure;
      }
    });
    // Every table must move again after each restart, even one that was killed on a bot's turn.
    while (witnesses.some((witness, at) => (witness.seen?.turn ?? 0) <= (turns[at] ?? 0))) {
      await Promise.race([delay(1), ...playing]);
    }
    await delay((kill * 7) % 10);
    killed = true;
    await server.stop("SIGKILL");
    await Promise.all(playing);
    await server.start();

    for (const witness of witnesses) {
      const now = await server.api<RoomState>(witness.party.path, undefined, witness.token);
      if (witness.seen) expectToFollow(now, witness.seen);
      witness.seen = now;
    }
  }
  for (const { seen } of witnesses) expect(seen?.game).toBeGreaterThan(3);
});
