import { useEffect, useRef } from "preact/hooks";
import { Banana } from "../art";
import { t } from "../i18n";
import type { Move, Table } from "../transport";
import { Button, type ButtonProps, toast } from "../ui";
import { type MovePicker, sameMove } from "./useTurn";

/** A button that stands for one move, drawn pressed while that move is the chosen one. */
function Option({ turn, move, ...rest }: ButtonProps & { turn: MovePicker; move: Move }) {
  return (
    <Button
      aria-pressed={sameMove(move, turn.choice.move)}
      onClick={() => turn.choose(move)}
      {...rest}
    />
  );
}

function Bids({ turn }: { turn: MovePicker }) {
  return (
    <fieldset class="controls-bids" aria-label={t("game:yourBid")}>
      {turn.legal.map(
        (move) =>
          "bid" in move && (
            <Option key={move.bid} turn={turn} move={move}>
              {String(move.bid)}
            </Option>
          ),
      )}
    </fieldset>
  );
}

/** Saying something costs nothing and shows no monkey, so it takes one press. */
function Signals({ turn }: { turn: MovePicker }) {
  return turn.legal.map(
    (move) =>
      "say" in move && (
        <Button
          key={move.say}
          class={`signal signal-${move.say}`}
          variant={sameMove(move, turn.choice.move) ? "primary" : "secondary"}
          onClick={() => turn.send(move)}
        >
          {t(`game:say.${move.say}`)}
        </Button>
      ),
  );
}

function BananaUses({ turn }: { turn: MovePicker }) {
  const { move, index } = turn.choice;
  const trumping = move !== null && "play" in move && Boolean(move.banana);
  const toggled = turn.playOf(index, !trumping);
  const paid = turn.legal.filter((option) => "reroll" in option || "show" in option);
  return (
    <>
      {paid.map((option) => (
        <Option key="paid" turn={turn} move={option}>
          <Banana />
          {t("reroll" in option ? "game:reroll" : "game:show")}
        </Option>
      ))}
      {turn.legal.some((option) => "play" in option && option.banana) && (
        <Button
          aria-pressed={trumping}
          aria-disabled={!toggled}
          onClick={() => (toggled ? turn.choose(toggled, index) : toast(t("game:notYet.pick")))}
        >
          <Banana />
          {t("game:trump")}
        </Button>
      )}
    </>
  );
}

function confirmLabel(table: Table, move: Move | null): string {
  if (move && ("reroll" in move || "show" in move)) return t("game:spend");
  return t(table.phase === "bid" ? "game:placeBid" : "game:play");
}

/** A ring around the first monkey would look, to a finger, as if that monkey had been chosen. */
let keyboardInUse = false;
for (const press of ["keydown", "pointerdown"]) {
  const note = () => {
    keyboardInUse = press === "keydown";
  };
  globalThis.addEventListener?.(press, note, { capture: true });
}

/** As a turn opens, brings the hand into sight and focus, unless the player is busy elsewhere. */
function useTurnFocus({ open, choice }: MovePicker) {
  const root = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const dock = root.current?.parentElement;
    const active = document.activeElement;
    if (!open || !dock || (active !== document.body && !dock.contains(active))) return;
    dock.scrollIntoView({ block: "nearest" });
    const first =
      dock.querySelector<HTMLElement>(".signal") ??
      dock.querySelector<HTMLElement>('button:not([aria-disabled="true"])');
    first?.focus({ preventScroll: true, focusVisible: keyboardInUse });
  }, [open]);
  // On a short screen, a long hint or reason would push the button that confirms out of sight.
  useEffect(() => {
    if (choice.move) root.current?.scrollIntoView({ block: "nearest" });
  }, [choice]);
  return root;
}

/** The buttons below the hand. Those that wait stay in place, so that neither eye nor focus is lost. */
export function Controls({ table, turn }: { table: Table; turn: MovePicker }) {
  const root = useTurnFocus(turn);
  const { move, waiting } = turn.choice;
  const talking = turn.open && table.phase === "talk";
  const confirmable = move !== null && !("say" in move);
  return (
    <div class="controls" ref={root}>
      {turn.open && table.phase === "bid" && <Bids turn={turn} />}
      <div class="controls-row">
        <Button
          icon="hint"
          aria-disabled={!turn.ready}
          busy={waiting === "hint"}
          onClick={turn.askHint}
        >
          {t("game:hint.ask")}
        </Button>
        <BananaUses turn={turn} />
        <Signals turn={turn} />
        {(!talking || confirmable) && (
          <Button
            class="controls-confirm"
            variant="primary"
            aria-disabled={!turn.ready || !confirmable}
            onClick={() => turn.send(move)}
          >
            {confirmLabel(table, move)}
          </Button>
        )}
      </div>
    </div>
  );
}
