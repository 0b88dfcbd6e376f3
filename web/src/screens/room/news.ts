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

/** The comings and goings between two states of a room. */
export function newsBetween(before: RoomState, after: RoomState): News[] {
  const news: News[] = [];
  for (const seat of SEATS) {
    const was = people(before).includes(seat);
    const is = people(after).includes(seat);
    const tell = (what: News["what"]) =>
      news.push({ what, seat, name: nameOf(is ? after : before, seat) });
    if (was !== is) tell(is ? "arrived" : "left");
    else if (is && before.seats[seat].away && !after.seats[seat].away) tell("back");
    if (is && before.host !== null && before.host !== seat && after.host === seat)
      tell(seat === after.seat ? "youHost" : "host");
  }
  return news;
}

/** Shows and announces who came, who went and who is host now. */
export function useNews(sitting: Sitting): void {
  const { state } = sitting;
  const before = useRef(state);
  useEffect(() => {
    const news = newsBetween(before.current, state).filter(
      ({ what, seat }) => what === "host" || what === "youHost" || !heldSeat(sitting, seat),
    );
    before.current = state;
    if (news.length > 0)
      toast(news.map(({ what, name }) => t(`room:news.${what}`, { name })).join(" "));
  }, [state]);
}
