import { useState } from "preact/hooks";
import { navigate } from "../../app";
import { t } from "../../i18n";
import { settings } from "../../settings";
import { forgetSeat, heldRooms, SEATS, type Seat, sitDown, transport } from "../../transport";
import { Button, type ButtonProps, classes } from "../../ui";
import { askForSeat } from "./claim";
import { AddPlayer, MoveSeat, Vacate } from "./seatDialogs";
import { attempt, type HeldSeat, heldSeat, type Sitting } from "./sitting";
import { nameOf, SeatPortrait } from "./who";

type OpenDialog = "add" | "move" | "leave" | "remove";

interface SeatProps {
  sitting: Sitting;
  seat: Seat;
}

/** What there is to say of a seat besides its name, as message keys. */
function labels({ sitting, seat }: SeatProps): string[] {
  const { player, taken, away, stand_in } = sitting.state.seats[seat];
  if (player !== "human") return ["bot"];
  if (!taken) return [];
  const own = sitting.held.length > 1 ? "here" : "you";
  return [
    heldSeat(sitting, seat) && own,
    seat === sitting.state.host && "host",
    away && "away",
    stand_in && "standIn",
  ].filter((label) => typeof label === "string");
}

/** What this device may do with a seat. */
function offers({ sitting, seat }: SeatProps, open: (dialog: OpenDialog) => void) {
  const { state, host } = sitting;
  const { player, taken, away, stand_in } = state.seats[seat];
  const own = heldSeat(sitting, seat)?.actions;
  const bot = settings.get().bots;
  const list: (ButtonProps & { key: string })[] = [];
  const offer = (key: string, action: () => Promise<unknown>) =>
    list.push({ key, onClick: () => attempt(action()) });
  const ask = (key: OpenDialog) => list.push({ key, onClick: () => open(key) });

  if (player !== "human") {
    if (host && state.phase !== "playing") offer("open", () => host.assign(seat, "human"));
  } else if (!taken) {
    if (host) offer("giveToBot", () => host.assign(seat, bot));
    if (sitting.held.length > 0) ask("add");
  } else if (own) {
    if (stand_in) offer("takeBack", () => own.takeBack(seat));
    else if (state.phase === "playing") offer("pause", () => own.standIn(seat, bot));
    if (transport.sharesRooms) ask("move");
    ask("leave");
  } else if (host) {
    if (stand_in) offer("endStandIn", () => host.takeBack(seat));
    else if (state.phase !== "lobby") offer("standIn", () => host.standIn(seat, bot));
    if (away) ask("remove");
  }
  if (away && !own && sitting.held.length > 0) offer("bring", () => askForSeat(sitting, seat));
  return list;
}

async function leave({ state: { code }, seat, token, actions }: HeldSeat): Promise<void> {
  await actions.vacate(seat);
  forgetSeat(code, token);
  if (!heldRooms.get().some((room) => room.code === code)) navigate("/");
}

function SeatRow({ sitting, seat }: SeatProps) {
  const [dialog, setDialog] = useState<OpenDialog | null>(null);
  const { state, host } = sitting;
  const own = heldSeat(sitting, seat);
  const free = state.seats[seat].player === "human" && !state.seats[seat].taken;
  const close = () => setDialog(null);
  return (
    <li class={classes("seat-row", free && "seat-row-free")}>
      <SeatPortrait state={state} seat={seat} />
      <div class="seat-row-name">
        <bdi>{free ? t("room:seats.free") : nameOf(state, seat)}</bdi>
        <span class="row">
          {labels({ sitting, seat }).map((label) => (
            <span key={label} class={classes("badge", label === "away" && "badge-away")}>
              {t(`room:labels.${label}`)}
            </span>
          ))}
        </span>
      </div>
      <div class="row seat-row-actions">
        {offers({ sitting, seat }, setDialog).map(({ key, ...button }) => (
          <Button key={key} {...button}>
            {t(`room:seats.${key}`)}
          </Button>
        ))}
      </div>
      {dialog === "add" && free && (
        <AddPlayer
          onSit={(name) => sitDown(state.code, { name, seat, unique_name: true })}
          onClose={close}
        />
      )}
      {dialog === "move" && own && <MoveSeat held={own} onClose={close} />}
      {dialog === "leave" && own && (
        <Vacate as="leave" state={state} seat={seat} onConfirm={() => leave(own)} onClose={close} />
      )}
      {dialog === "remove" && host && (
        <Vacate
          as="remove"
          state={state}
          seat={seat}
          onConfirm={() => host.vacate(seat)}
          onClose={close}
        />
      )}
    </li>
  );
}

/** Who sits where, with all that this device may do about it. */
export function SeatList({ sitting }: { sitting: Sitting }) {
  return (
    <ul class="plain-list seat-list" aria-label={t("room:seats.title")}>
      {SEATS.map((seat) => (
        <SeatRow key={seat} sitting={sitting} seat={seat} />
      ))}
    </ul>
  );
}
