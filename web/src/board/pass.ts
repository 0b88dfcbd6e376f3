import type { Colour, Seat, Table } from "../transport";

/** Whether the passed monkeys have changed hands. */
export const swapped = ({ seats }: Table) => seats.every(({ pass }) => pass?.colour);

/** Before the first roll. */
export const isOpening = ({ phase, tricks }: Table) =>
  tricks.length === 0 && phase !== "talk" && phase !== "play";

/** What a seat was passed, and by whom, if the viewer knows. */
export function giftTo(table: Table, seat: Seat): { from: Seat; colour: Colour } | undefined {
  const from = table.seats.findIndex(({ pass }) => pass?.to === seat) as Seat;
  const colour = table.seats[from]?.pass?.colour;
  return swapped(table) && colour && colour !== "?" ? { from, colour } : undefined;
}

/** Whether a monkey in a hand is on its way out, or has just come. */
export function passLook(table: Table, seat: Seat, index: number) {
  const { hand, pass } = table.seats[seat];
  const arrived = swapped(table);
  const colour = arrived ? giftTo(table, seat)?.colour : pass?.colour;
  if (!isOpening(table) || colour === "?") return undefined;
  if (hand.findLastIndex((monkey) => monkey[0] === colour) !== index) return undefined;
  return arrived ? "received" : "promised";
}
