import "./hand.css";
import { t } from "../i18n";
import type { Seat, Table } from "../transport";
import { classes } from "../ui";
import { passLook } from "./pass";
import { about, type Player } from "./players";
import { Tile } from "./Tile";
import { useDrag } from "./useDrag";
import { monkeyName } from "./words";

/** Makes the viewer's hand a row of buttons. Monkeys are known by their index: two may be alike. */
export interface HandControl {
  playable: (index: number) => boolean;
  /** Whether the unplayable ones are dimmed: they are not while it is another seat's turn. */
  choosing: boolean;
  selected: number | null;
  /** The chosen monkey as a banana would turn it. */
  turned?: string;
  /** Called for a monkey that cannot be played too, so that it can say why. */
  onPress: (index: number) => void;
  /** A monkey that may be played was carried to the mat. */
  onDrop: (index: number) => void;
}

interface HandProps {
  table: Table;
  seat: Seat;
  player: Player;
}

/** A hand that is only looked at. */
export function Hand({ table, seat, player }: HandProps) {
  const { hand } = table.seats[seat];
  const hidden = hand.every((monkey) => monkey === "??");
  const monkeys = hidden
    ? t("board:hiddenMonkeys", { count: hand.length })
    : hand.map(monkeyName).join("; ");
  return (
    <div
      class={classes("hand", hidden && "hand-hidden")}
      data-hand={seat}
      role="img"
      aria-label={about(player, "board:holds", { monkeys })}
    >
      {hand.map((monkey, index) => (
        <Tile
          key={index}
          monkey={monkey}
          ladder={table.ladder}
          passed={passLook(table, seat, index)}
        />
      ))}
    </div>
  );
}

function moveFocus(event: KeyboardEvent) {
  const button = event.currentTarget as Element;
  const neighbours: Record<string, Element | null | undefined> = {
    ArrowLeft: button.previousElementSibling,
    ArrowRight: button.nextElementSibling,
    // The last button below the hand is the one that confirms.
    ArrowDown: [...(button.closest(".board-dock")?.querySelectorAll("button") ?? [])].at(-1),
    Home: button.parentElement?.firstElementChild,
    End: button.parentElement?.lastElementChild,
  };
  const next = neighbours[event.key];
  if (!(next instanceof HTMLElement)) return;
  event.preventDefault();
  next.focus();
}

export function OwnHand({ table, seat, control }: HandProps & { control: HandControl }) {
  const { hand } = table.seats[seat];
  const grab = useDrag(control, hand.length);
  return (
    // biome-ignore lint/a11y/useSemanticElements: these are pieces, not the fields of a form
    <div
      class={classes("hand", control.choosing && "hand-choosing")}
      data-hand={seat}
      role="group"
      aria-label={t("board:yourMonkeys")}
    >
      {hand.map((monkey, index) => (
        <button
          key={index}
          type="button"
          aria-label={monkeyName(monkey)}
          aria-disabled={!control.playable(index)}
          aria-pressed={control.selected === index}
          onClick={() => control.onPress(index)}
          onKeyDown={moveFocus}
          onPointerDown={(event) => grab(event, index)}
          style={{ "--from-middle": index - (hand.length - 1) / 2, "--odd": index % 2 }}
        >
          <Tile
            monkey={(control.selected === index && control.turned) || monkey}
            ladder={table.ladder}
            passed={passLook(table, seat, index)}
            thrown
          />
        </button>
      ))}
    </div>
  );
}
