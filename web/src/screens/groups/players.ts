import { t } from "../../i18n";
import { type Group, SEATS, type Seat } from "../../transport";

export const playerName = (group: Group, seat: Seat): string =>
  group.players[seat] || t("groups:player", { number: seat + 1 });

export const playerOptions = (group: Group) =>
  SEATS.map((seat) => ({ value: seat, label: playerName(group, seat) }));

export const drawLots = (): Seat => Math.floor(Math.random() * SEATS.length) as Seat;
