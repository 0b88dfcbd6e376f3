import { useEffect, useRef } from "preact/hooks";
import { Banana, Coin, Mark, Monkey, parseMonkey } from "../art";
import { t, text } from "../i18n";
import type { LabelledOption, Move, Table } from "../transport";
import { Button, type ButtonProps, keyboardInUse, toast } from "../ui";
import { type MovePicker, sameMove } from "./useTurn";

interface Picking {
  table: Table;
  turn: MovePicker;
}

const isTurned = (move: Move | null) => move !== null && "turn" in move;
const isTell = (move: Move | null) => move !== null && "tell" in move;
/** A pass is picked in the hand, a task on the mat, and a tell behind its own button. */
const pickedElsewhere = (move: Move) =>
  "pass" in move || "tell" in move || ("take" in move && move.take !== "nothing");

/** A move that waits to be confirmed is drawn pressed meanwhile. Any other takes one press. */
function Option({ turn, option }: { turn: MovePicker; option: LabelledOption }) {
  const { move, label, banana, confirm } = option;
  const chosen = option === turn.chosen;
  const manner: ButtonProps = confirm
    ? { "aria-pressed": chosen, onClick: () => turn.choose(move) }
    : {
        class: "say" in move ? `signal signal-${move.say}` : undefined,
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

/** Switches the chosen monkey between its plain play and `paid`, which costs a banana. */
function Spend(props: { turn: MovePicker; on: boolean; paid?: Move; label: string }) {
  const { turn, on, paid, label } = props;
  const { index } = turn.choice;
  const toggled = on ? turn.playOf(index) : paid;
  return (
    <Button
      aria-pressed={on}
      aria-disabled={!toggled}
      onClick={() => (toggled ? turn.choose(toggled, index) : toast(t("game:notYet.pick")))}
    >
      <Banana />
      {label}
    </Button>
  );
}

/** The poses that the chosen monkey could be turned to, each with its rung. */
function TurnChoices({ table, turn }: Picking) {
  const { move: chosen, index } = turn.choice;
  const ways = turn.movesOf(index).filter(isTurned).reverse();
  return ways.map((move) => {
    const monkey = turn.forecastOf(move)?.turned ?? "";
    const pose = parseMonkey(monkey).pose ?? 1;
    return (
      <Button
        key={monkey}
        class="controls-choice"
        aria-label={t("game:turnTo", { pose: t(`board:pose.${pose}`) })}
        aria-pressed={sameMove(move, chosen)}
        onClick={() => turn.choose(move, index)}
      >
        <Monkey monkey={monkey} />
        <span data-strength={table.ladder.indexOf(pose) + 1} />
      </Button>
    );
  });
}

/** Each colour, with the number that would be told. */
function TellChoices({ turn }: { turn: MovePicker }) {
  return turn.labelled.map(({ move, label }) => {
    if (!("tell" in move)) return null;
    const held = turn.hand.filter((monkey) => monkey[0] === move.tell).length;
    return (
      <Button
        key={move.tell}
        class="controls-choice"
        aria-label={`${text(label)}: ${held}`}
        aria-pressed={sameMove(move, turn.choice.move)}
        onClick={() => turn.choose(move)}
      >
        <Mark fur={move.tell} />
        {held}
      </Button>
    );
  });
}

/** As a turn opens, brings the hand into sight and focus, unless the player is busy elsewhere. */
function useTurnFocus({ open, choice }: MovePicker) {
  const root = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const dock = root.current?.parentElement;
    const active = document.activeElement;
    if (!open || !dock || (active !== document.body && !active?.closest(".board-dock, .draft")))
      return;
    dock.scrollIntoView({ block: "nearest" });
    const first =
      dock.parentElement?.querySelector<HTMLElement>(".task-card:enabled") ??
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

const confirmations: Record<string, string> = {
  pass: "game:passMonkey",
  draft: "game:takeTask",
  bid: "game:placeBid",
};

/**
 * The buttons below the hand. Those that wait stay in place, so that neither eye nor focus is lost.
 * A tell or a turn has choices of its own, which take the row until its button is pressed again.
 */
export function Controls({ table, turn }: Picking) {
  const root = useTurnFocus(turn);
  const { move, index, waiting } = turn.choice;
  const [telling, turning] = [isTell(move), isTurned(move)];
  const usual = !telling && !turning;
  const draw = (options: LabelledOption[]) =>
    options.map((option) => <Option key={text(option.label)} turn={turn} option={option} />);
  const offered = turn.labelled.filter((option) => usual && !pickedElsewhere(option.move));
  const paid = offered.filter(({ banana }) => banana);
  const bids = offered.filter(({ banana, confirm }) => !banana && confirm);
  const direct = offered.filter(({ banana, confirm }) => !banana && !confirm);
  const confirmable = move !== null && !direct.some((option) => option === turn.chosen);
  const confirm = (turn.chosen ?? bids[0])?.confirm;
  const tell = turn.legal.find(isTell);
  return (
    <div class="controls" ref={root}>
      {bids.length > 0 && (
        <fieldset class="controls-bids" aria-label={t("game:yourBid")}>
          {draw(bids)}
        </fieldset>
      )}
      <div class="controls-row">
        {turn.askHint && !telling && (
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
        {usual && turn.legal.some((option) => "play" in option && option.banana) && (
          <Spend
            turn={turn}
            on={move !== null && "play" in move && Boolean(move.banana)}
            paid={turn.playOf(index, true)}
            label={t("game:trump")}
          />
        )}
        {turn.legal.some(isTurned) && (
          <Spend
            turn={turn}
            on={turning}
            paid={turn.movesOf(index).find(isTurned)}
            label={t("game:turn")}
          />
        )}
        {tell && (
          <Button aria-pressed={telling} onClick={() => turn.choose(telling ? null : tell)}>
            <Coin />
            {t("game:tell")}
          </Button>
        )}
        {turning && <TurnChoices table={table} turn={turn} />}
        {telling && <TellChoices turn={turn} />}
        {draw(direct)}
        {(table.phase !== "talk" || direct.length === 0 || confirmable) && (
          <Button
            class="controls-confirm"
            variant="primary"
            aria-disabled={!turn.ready || !confirmable}
            onClick={() => turn.send(confirmable ? move : null)}
          >
            {confirm ? text(confirm) : t(confirmations[table.phase] ?? "game:play")}
          </Button>
        )}
      </div>
    </div>
  );
}
