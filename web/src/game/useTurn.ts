import { useRef, useState } from "preact/hooks";
import { type GameState, playSound } from "../board";
import { t } from "../i18n";
import {
  type Hint,
  isRefusal,
  type Move,
  type PlayOption,
  type SeatActions,
  type Text,
  useLineIsBack,
} from "../transport";
import { toast } from "../ui";
import { useUnasked } from "./unasked";

/** What the player has picked so far in this turn, and what they have been told about it. */
export interface Choice {
  move: Move | null;
  /** Which monkey of the hand, if the move is a play. */
  index: number | null;
  /** Why the monkey just pressed cannot be played. */
  blocked?: Text;
  hint?: Hint;
  error?: unknown;
  waiting?: "move" | "hint";
}

const nothing: Choice = { move: null, index: null };

/** Moves are equal whatever the order of their keys, and whether "no banana" is said or left out. */
export function sameMove(a: Move | null, b: Move | null): boolean {
  const words = (move: Move) =>
    Object.entries(move)
      .filter(([, value]) => value !== false)
      .sort()
      .join();
  return a !== null && b !== null && words(a) === words(b);
}

const usesMonkey = (move: Move, monkey?: string) =>
  "play" in move ? move.play === monkey : "pass" in move && move.pass === monkey?.[0];

/** What to tell a player who confirms before they have chosen. */
const firstSteps: Record<string, string> = { bid: "number", draft: "task" };

export type TurnActions = Pick<SeatActions, "move"> & Partial<Pick<SeatActions, "hint">>;

/** Picking a move and then confirming it. Only moves that the state lists as legal are offered. */
export function useTurn(
  state: GameState,
  settled: boolean,
  { move: sendMove, hint: getHint }: TurnActions,
) {
  const id = `${state.code} ${state.seat} ${state.turn}`;
  const [saved, save] = useState({ id, choice: nothing });
  const current = useRef(id);
  current.current = id;
  /** An answer that arrives after its turn has passed is dropped. */
  const change = (edit: (choice: Choice) => Choice) => {
    if (current.current !== id) return;
    save((old) => ({ id, choice: edit(old.id === id ? old.choice : nothing) }));
  };

  const choice = saved.id === id && state.legal.length > 0 ? saved.choice : nothing;
  const lineIsBack = useLineIsBack(choice.error);
  const unasked = useUnasked(state, settled, sendMove);
  // A turn that plays itself is never open, so no press can race it.
  const open = settled && state.legal.length > 0 && !unasked;
  const ready = open && choice.waiting !== "move";
  const hand = state.seat === null ? [] : state.table.seats[state.seat].hand;
  /** The moves that put down the monkey at an index: the plain one first. */
  const movesOf = (index: number | null) =>
    state.legal.filter((move) => usesMonkey(move, hand[index ?? -1]));
  const playOf = (index: number | null, banana = false) =>
    movesOf(index).find((move) => ("play" in move && Boolean(move.banana)) === banana);
  const indexOf = (move?: Move) => {
    const index = hand.findIndex((monkey) => move && usesMonkey(move, monkey));
    return index < 0 ? null : index;
  };

  function choose(move: Move | null, index: number | null = null) {
    if (!ready) return;
    playSound("pick");
    change(() => ({ move, index }));
  }

  function press(index: number) {
    const move = playOf(index);
    const blocked = state.table.blocked.find(({ monkey }) => monkey === hand[index])?.why;
    if (move) {
      if (index !== choice.index) choose(move, index);
    } else if (ready && blocked) {
      playSound("refuse");
      change(() => ({ ...nothing, blocked }));
    } else if (state.legal.length === 0) {
      toast(t("game:notYet.turn"));
    } else if (!["play", "pass"].includes(state.table.phase)) {
      toast(t(`game:notYet.${state.table.phase}`));
    }
  }

  async function send(move: Move | null) {
    if (!ready) return;
    if (!move) return toast(t(`game:notYet.${firstSteps[state.table.phase] ?? "pick"}`));
    change(({ index }) => ({ move, index, waiting: "move" }));
    try {
      await sendMove(state.turn, move);
    } catch (error) {
      // A stale turn was played in another tab, or by a double press: its state is on the way.
      change(({ index }) => ({
        move,
        index,
        error: isRefusal(error, "stale_turn") ? undefined : error,
      }));
    }
  }

  async function askHint() {
    if (!ready || !getHint || choice.waiting) return;
    change(() => ({ ...nothing, waiting: "hint" }));
    // The player may choose for themselves while the coach thinks, and is then left alone.
    const answer = (outcome: Choice) => change((now) => (now.waiting === "hint" ? outcome : now));
    try {
      const hint = await getHint();
      answer({ move: hint.move, index: indexOf(hint.move), hint });
    } catch (error) {
      answer({ ...nothing, error });
    }
  }

  const playable = (index: number) => ready && playOf(index) !== undefined;
  const legal = open ? state.legal : [];
  const labelled = open ? state.table.options.filter((option) => "label" in option) : [];
  const chosen = labelled.find(({ move }) => sameMove(move, choice.move));
  const plays = state.table.options.filter((option): option is PlayOption => !("label" in option));
  const forecastOf = (move: Move | null) => plays.find((option) => sameMove(option.move, move));
  return {
    open,
    unasked,
    selected: unasked ? indexOf(unasked) : choice.index,
    ready,
    legal,
    labelled,
    chosen,
    choice,
    lineIsBack,
    playable,
    hand,
    movesOf,
    playOf,
    forecastOf,
    choose,
    press,
    send,
    askHint: getHint && askHint,
  };
}

export type MovePicker = ReturnType<typeof useTurn>;
