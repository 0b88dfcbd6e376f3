import { useEffect, useRef } from "preact/hooks";
import { t } from "../../i18n";
import { type RoomState, SEATS, type Seat } from "../../transport";
import { toast } from "../../ui";
import { heldSeat, people, type Sitting } from "./sitting";
import { nameOf } from "./who";

export interface News {
  what: "arrived" | "left" | "back" | "host" | "youHost";
  name: string;
  seat: Seat;
}

/** A line that drops for less than this is no news when it mends. */
const SHORT_ABSENCE_MS = 15_000;

/** The comings and goings between two states of a room. */
export function newsBetween(
  before: RoomState,
  after: RoomState,
  wasMissed: (seat: Seat) => boolean,
): News[] {
  const news: News[] = [];
  for (const seat of SEATS) {
    const was = people(before).includes(seat);
    const is = people(after).includes(seat);
    const tell = (what: News["what"]) =>
      news.push({ what, seat, name: nameOf(is ? after : before, seat) });
    const [then, now] = [before.seats[seat], after.seats[seat]];
    const returned = then.away && !now.away && !now.stand_in;
    if (was !== is) tell(is ? "arrived" : "left");
    else if (is && returned && (then.stand_in || wasMissed(seat))) tell("back");
    if (is && before.host !== null && before.host !== seat && after.host === seat)
      tell(seat === after.seat ? "youHost" : "host");
  }
  return news;
}

/** Shows and announces who came, who went and who is host now. */
export function useNews(sitting: Sitting): void {
  const { state } = sitting;
  const before = useRef(state);
  const wentAt = useRef(new Map<Seat, number>());
  useEffect(() => {
    const now = performance.now();
    for (const seat of SEATS) {
      if (state.seats[seat].away && !before.current.seats[seat].away) wentAt.current.set(seat, now);
    }
    const wasMissed = (seat: Seat) =>
      now - (wentAt.current.get(seat) ?? -Infinity) >= SHORT_ABSENCE_MS;
    const news = newsBetween(before.current, state, wasMissed).filter(
      ({ what, seat }) => what === "host" || what === "youHost" || !heldSeat(sitting, seat),
    );
    before.current = state;
    if (news.length > 0)
      toast(news.map(({ what, name }) => t(`room:news.${what}`, { name })).join(" "));
  }, [state]);
}
