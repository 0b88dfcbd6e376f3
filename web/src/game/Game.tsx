import "./game.css";
import type { ComponentChildren } from "preact";
import { useEffect, useMemo, useRef } from "preact/hooks";
import {
  Board,
  caption,
  type GameState,
  playSound,
  seatPlayers,
  usePaced,
  weather,
} from "../board";
import { openingShown } from "../chapters/seen";
import { t } from "../i18n";
import { useStore } from "../settings";
import type { RoomState, Seat, SeatActions, Table } from "../transport";
import { useTitle } from "../ui";
import { Controls } from "./Controls";
import { EndPanel } from "./EndPanel";
import { GameBar } from "./GameBar";
import { learn } from "./learnt";
import { PlayOutOffer, StopOffer } from "./offers";
import { PlanLine, usePlan } from "./PlanLine";
import { TipCard } from "./TipCard";
import type { Tip } from "./tips";
import { forcedPrompt, turnPrompt } from "./turnPrompt";
import { playOut, usePlayingOut } from "./unasked";
import { useTip } from "./useTip";
import { type TurnActions, useTurn } from "./useTurn";

export type GameActions = TurnActions & Pick<SeatActions, "stop" | "ready" | "chooseNext">;

/** Leads a player through a set game, in place of the usual tips and next steps. */
export interface Guide {
  note: (table: Table, yourTurn: boolean) => { card: ComponentChildren; tip?: Tip };
  task: (table: Table) => string | undefined;
}

export interface GameProps {
  /** The newest state, as it arrives. The game catches up with it at the player's pace. */
  state: GameState;
  /** Never called for a spectator. */
  actions: GameActions;
  /** Called once `state` is on screen and nothing is moving any more. */
  onSettled?: (state: RoomState) => void;
  seatBadge?: (seat: Seat) => ComponentChildren;
  /** Icon buttons for the top bar. */
  toolbar?: ComponentChildren;
  /** Notices between the top bar and the board. */
  banner?: ComponentChildren;
  /** Drawn for a spectator where a player's hand would be. */
  footer?: ComponentChildren;
  /** More for the end panel, such as a link to the replay. */
  endExtras?: ComponentChildren;
  /** For a player who is passed the device: they have watched the plays, but perhaps not their roll. */
  handedOver?: { unseenRoll: boolean };
  /** The seat that ends the game for people who share a spectator's screen. */
  endSeat?: Seat;
  guide?: Guide;
}

/** How often the table moves on while a safe game is played out. */
const PLAY_OUT_MS = 200;

/** A whole screen for a room's game, for a seat or a spectator. */
export function Game(props: GameProps) {
  const { actions, guide, handedOver } = props;
  const entrance = handedOver ? (handedOver.unseenRoll ? "roll" : "midway") : "opening";
  const { state, settled, rolling, held, hurry } = usePaced(props.state, entrance);
  const { seat } = state;
  // A game that was stopped early still has a seat to move, but nobody is waiting for it.
  const table = useMemo(
    () => (state.stopped ? { ...state.table, to_move: null } : state.table),
    [state],
  );
  const players = seatPlayers(state);
  const over = state.phase === "over";
  // Making a move beside a tip counts as having read it, so that none blocks play.
  const beside = useRef<Tip | null>(null);
  const turn = useTurn(state, settled, {
    ...actions,
    move(...made) {
      if (beside.current) learn(beside.current.id);
      return actions.move(...made);
    },
  });
  const endSeat = seat ?? props.endSeat ?? null;
  const playingOut = usePlayingOut(state);
  const doomed = table.doomed && seat !== null && props.state.phase === "playing";
  // The last round is not worth a press, unless it asks for one anyway.
  const safe = table.safe && endSeat !== null && (table.round < 6 || turn.open || playingOut);
  const offer = doomed ? (
    <StopOffer onStop={actions.stop} />
  ) : (
    safe && !over && <PlayOutOffer busy={playingOut} onPress={() => playOut(state)} />
  );
  const opening = useStore(openingShown);
  const plan = usePlan(state, turn.open);
  const tip = useTip(state, !offer && !plan?.hopeless && !guide && !opening);
  beside.current = turn.open ? tip : null;
  const guided = over ? undefined : guide?.note(table, turn.open);

  const toThrow = held && !playingOut;
  const happening = rolling
    ? {
        title: t("game:rolling", { round: table.round }),
        detail: weather(table, state.briefing) || (toThrow ? t("board:throw.how") : ""),
      }
    : caption(table, players);
  const own = turn.open
    ? { ...turnPrompt(state, turn, players, guide?.task(table)), urgent: true }
    : turn.unasked && forcedPrompt(state);
  const prompt = own ?? happening;
  const outcome = t(
    `game:end.${endSeat === null ? "team" : "you"}.${state.result === "won" ? "won" : "lost"}`,
  );
  useTitle(over ? outcome : happening.title);

  useEffect(() => {
    if (settled && state === props.state) props.onSettled?.(state);
  }, [settled, state, props.state]);
  useEffect(() => {
    if (turn.open) playSound("turn");
  }, [turn.open]);
  useEffect(() => {
    if (!playingOut || settled) return;
    const timer = setInterval(hurry, PLAY_OUT_MS);
    return () => clearInterval(timer);
  }, [playingOut, settled]);

  const note = offer || guided?.card || (tip && <TipCard tip={tip} />);
  const control = {
    choosing: turn.open && table.phase === "play",
    playable: turn.playable,
    selected: turn.selected,
    turned: turn.forecastOf(turn.choice.move)?.turned,
    onPress: turn.press,
    onDrop: (index: number) =>
      turn.send(index === turn.choice.index ? turn.choice.move : (turn.playOf(index) ?? null)),
  };
  const { move } = turn.choice;
  const draft = {
    selected: move && "take" in move && move.take !== "nothing" ? move.take : null,
    onPress: (task: number) =>
      turn.choose(turn.legal.find((each) => "take" in each && each.take === task) ?? null),
  };
  const hurryFromTable = (event: Event) => {
    const target = event.target as Element;
    if (!settled && target.closest(".board-wood") && !target.closest("button, dialog")) hurry();
  };

  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: a short cut only; the pace setting does as much
    <main class="game" data-turn={state.turn} onClick={hurryFromTable}>
      <GameBar state={state}>{props.toolbar}</GameBar>
      {props.banner}
      <Board
        key={`${state.game} ${seat}`}
        table={table}
        briefing={state.briefing}
        scenario={state.view?.scenario}
        players={players}
        seat={seat}
        seatBadge={props.seatBadge}
        unseenRoll={handedOver?.unseenRoll}
        onThrow={toThrow ? hurry : undefined}
        control={control}
        draft={turn.open ? draft : undefined}
        prompt={prompt}
        note={note}
        plan={!over && !guide && <PlanLine plan={plan} table={table} players={players} />}
        crowded={table.phase === "talk" && Boolean(turn.chosen?.confirm)}
        spotlight={(guided?.tip ?? tip)?.spotlight}
        ending={
          over ? (
            <EndPanel
              state={{ ...state, seat: guide ? null : endSeat }}
              players={players}
              title={outcome}
              actions={actions}
            >
              {props.endExtras}
            </EndPanel>
          ) : undefined
        }
      >
        {seat === null ? props.footer : <Controls table={table} turn={turn} />}
      </Board>
      <p class="visually-hidden" aria-live="polite">
        {own && `${prompt.title} ${prompt.detail ?? ""}`}
      </p>
    </main>
  );
}
