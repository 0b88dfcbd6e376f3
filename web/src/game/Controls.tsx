import { useEffect, useRef } from "preact/hooks";
import { Banana } from "../art";
import { t, text } from "../i18n";
import type { LabelledOption, Table } from "../transport";
import { Button, type ButtonProps, keyboardInUse, toast } from "../ui";
import type { MovePicker } from "./useTurn";

/** A move that waits to be confirmed is drawn pressed meanwhile. Any other takes one press. */
function Option({ turn, option }: { turn: MovePicker; option: LabelledOption }) {
  const { move, label, banana, confirm } = option;
  const chosen = option === turn.chosen;
  const manner: ButtonProps = confirm
    ? { "aria-pressed": chosen, onClick: () => turn.choose(move) }
    : {
        class: "say" in move ? `signal signal-${move.say}` : "signal",
        variant: chosen ? "primary" : "secondary",
        onClick: () => turn.send(move),
      };
  return (
    <Button {...manner}>
      {banana && <Banana />}
      {text(label)}
    </Button>
  );
}

function Trump({ turn }: { turn: MovePicker }) {
  const { move, index } = turn.choice;
  const trumping = move !== null && "play" in move && Boolean(move.banana);
  const toggled = turn.playOf(index, !trumping);
  return (
    <Button
      aria-pressed={trumping}
      aria-disabled={!toggled}
      onClick={() => (toggled ? turn.choose(toggled, index) : toast(t("game:notYet.pick")))}
    >
      <Banana />
      {t("game:trump")}
    </Button>
  );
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
    first?.focus({ preventScroll: true, focusVisible: keyboardInUse() });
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
  const draw = (options: LabelledOption[]) =>
    options.map((option) => <Option key={text(option.label)} turn={turn} option={option} />);
  const paid = turn.labelled.filter(({ banana }) => banana);
  const picked = turn.labelled.filter(({ banana, confirm }) => !banana && confirm);
  const direct = turn.labelled.filter(({ banana, confirm }) => !banana && !confirm);
  const confirmable = move !== null && turn.chosen?.confirm !== null;
  const confirm = (turn.chosen ?? picked[0])?.confirm;
  return (
    <div class="controls" ref={root}>
      {picked.length > 0 && (
        <fieldset class="controls-bids" aria-label={t("game:yourBid")}>
          {draw(picked)}
        </fieldset>
      )}
      <div class="controls-row">
        {turn.askHint && (
          <Button
            icon="hint"
            aria-disabled={!turn.ready}
            busy={waiting === "hint"}
            onClick={turn.askHint}
          >
            {t("game:hint.ask")}
          </Button>
        )}
        {draw(paid)}
        {turn.legal.some((option) => "play" in option && option.banana) && <Trump turn={turn} />}
        {draw(direct)}
        {(direct.length === 0 || confirmable) && (
          <Button
            class="controls-confirm"
            variant="primary"
            aria-disabled={!turn.ready || !confirmable}
            onClick={() => turn.send(move)}
          >
            {confirm ? text(confirm) : t(table.phase === "bid" ? "game:placeBid" : "game:play")}
          </Button>
        )}
      </div>
    </div>
  );
}
