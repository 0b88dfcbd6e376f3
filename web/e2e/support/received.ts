import { expect, type Page } from "@playwright/test";
import type { GameEvent, GameRecord, RoomState } from "../../src/transport/index.ts";

/** Collects every answer and push that a page gets from the service. */
export function recordReceived(page: Page): string[] {
  const received: string[] = [];
  page.on("websocket", (socket) => {
    socket.on("framereceived", ({ payload }) => received.push(String(payload)));
  });
  page.on("response", async (response) => {
    if (!response.url().includes("/api/")) return;
    // An answer that was cut off never reached the page either.
    received.push(await response.text().catch(() => ""));
  });
  return received;
}

/** A view written afresh from the format, for scenarios that hide all hands and nothing else. */
function masked(events: GameEvent[], seat: number | null): unknown[] {
  const hide = (hands: string[]) =>
    hands.map((hand, owner) => (owner === seat ? hand : hand.replace(/\S/g, "?")));
  return events.map((event) => {
    if ("deal" in event) return { deal: hide(event.deal) };
    return "roll" in event ? { roll: hide(event.roll) } : event;
  });
}

/** The paths of all the strings in `value` that are monkeys or hands, with what they hold. */
function monkeysIn(value: unknown, path = ""): [string, string][] {
  if (typeof value === "string")
    return /\b([bwg][1-4?]|[bwg]{6}\b)/.test(value) ? [[path, value]] : [];
  if (typeof value !== "object" || value === null) return [];
  return Object.entries(value).flatMap(([key, inner]) => monkeysIn(inner, `${path}/${key}`));
}

/** The monkeys that each seat holds after these events. */
function handsAfter(events: GameEvent[]): string[][] {
  let hands: string[][] = [[], [], []];
  for (const event of events) {
    if ("roll" in event) hands = event.roll.map((hand) => hand.split(" "));
    if ("play" in event) hands[event.seat]?.splice(hands[event.seat]?.indexOf(event.play) ?? 0, 1);
  }
  return hands;
}

/** The monkeys in a state or a frame that are neither the seat's own nor played. */
function unseenMonkeys(sent: unknown, events: GameEvent[], seat: number | null) {
  const own = handsAfter(events)[seat ?? -1] ?? [];
  const played = events.flatMap((event) => ("play" in event ? event.play : []));
  return monkeysIn(sent).filter(([path, monkey]) => {
    if (path.startsWith("/table/trick")) return !played.includes(monkey);
    return (
      !own.includes(monkey) ||
      (path.startsWith("/table/seats/") && !path.startsWith(`/table/seats/${seat}/`))
    );
  });
}

/**
 * Checks all that one client received during a game against the finished record, and gives the
 * number of its states. Outside the view, a monkey may appear only if it is the client's own or
 * has been played, so a field that leaks fails this whatever it is called.
 */
export function expectOnlyTheView(
  received: string[],
  record: GameRecord,
  seat: number | null,
): number {
  let states = 0;
  for (const text of received.filter((text) => text.startsWith("{"))) {
    const {
      view,
      code,
      token,
      frames = [],
      ...rest
    } = JSON.parse(text) as RoomState & { token?: string };
    if (rest.phase === "over" || rest.game > 1) continue;
    const events = record.events.slice(0, view?.events.length ?? 0);
    if (view) {
      // Until it has sat down, a player's page follows the room as a spectator.
      if (rest.seat === seat) states += 1;
      expect(view.events).toEqual(masked(events, rest.seat === null ? null : seat));
      expect(Object.keys(view).filter((key) => !(key in record) && key !== "seat")).toEqual([]);
    }
    expect(unseenMonkeys(rest, events, seat)).toEqual([]);
    for (const frame of frames)
      expect(unseenMonkeys(frame, events.slice(0, frame.events), seat)).toEqual([]);
  }
  return states;
}
