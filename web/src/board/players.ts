// What a person who was never asked for a name is stored as.
import { you as unnamed } from "virtual:locales";
import type { Partner } from "../art";
import { t } from "../i18n";
import { type BySeat, type Leaver, type RoomState, SEATS, type Seat } from "../transport";

/** Who is drawn in a seat. */
export interface Player {
  name: string;
  portrait: Partner | Seat;
  /** The person at this screen, who is spoken to rather than about. */
  you: boolean;
}

export const isBotName = (name: string) => ["partner", "beginner", "random", "team"].includes(name);

/** Each seat has its own partner, who is the same whichever wise monkey the scenario has it play. */
const partners: BySeat<Player> = [
  { name: "Momo", portrait: "momo", you: false },
  { name: "Yuzu", portrait: "yuzu", you: false },
  { name: "Kuri", portrait: "kuri", you: false },
];

interface Seating {
  names: BySeat<string | null>;
  /** The seat of the person at this screen, if they are playing. */
  seat?: Seat | null;
  /** Without it, as in a replay, a bot is known by its name. */
  seats?: RoomState["seats"];
  left?: readonly Leaver[];
}

function person(name: string | null, seat: Seat, you: boolean): Player {
  if (name !== null && !unnamed.includes(name)) return { name, portrait: seat, you };
  return { name: you ? t("board:you") : t("board:player", { n: seat + 1 }), portrait: seat, you };
}

/** Numbers those who share a name by their seats. */
function toldApart(players: Player[]): BySeat<Player> {
  const looks = players.map(({ name }) =>
    name
      .normalize("NFKC")
      .toLowerCase()
      .replace(/[\s\p{Cf}]/gu, ""),
  );
  return players.map((player, seat) =>
    looks.filter((look) => look === looks[seat]).length > 1
      ? { ...player, name: `${player.name} (${seat + 1})` }
      : player,
  ) as BySeat<Player>;
}

/**
 * The names and portraits of a table: now, or when the record's `event` happened. A room's state
 * can be given as it is.
 */
export function seatPlayers(
  { names, seat: mine, seats, left }: Seating,
  event = Infinity,
): BySeat<Player> {
  const players = SEATS.map((seat): Player => {
    const leaver = left?.find((each) => each.seat === seat);
    if (leaver && event < leaver.events) return person(leaver.name, seat, false);
    const name = names[seat];
    const bot = seats ? seats[seat].player !== "human" : leaver || isBotName(name ?? "");
    return bot ? partners[seat] : person(name, seat, seat === mine);
  });
  return toldApart(players);
}

/** A sentence about a player: `key.you` for the person at this screen, or else `key.other`. */
export function about(player: Player, key: string, values: Record<string, unknown> = {}): string {
  return t(`${key}.${player.you ? "you" : "other"}`, { name: player.name, ...values });
}
