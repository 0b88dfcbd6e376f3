import "./game.css";
import type { ComponentChildren } from "preact";
import { useEffect, useMemo } from "preact/hooks";
import { Board, caption, type GameState, playSound, seatPlayers, usePaced } from "../board";
import { t } from "../i18n";
import type { RoomState, Seat, SeatActions } from "../transport";
import { Button, ErrorNotice, Notice, useAction, useTitle } from "../ui";
import { Controls } from "./Controls";
import { EndPanel } from "./EndPanel";
import { GameBar } from "./GameBar";
import { TipCard } from "./TipCard";
import { turnPrompt } from "./turnPrompt";
import { useTip } from "./useTip";
import { useTurn } from "./useTurn";

export type GameActions = Pick<SeatActions, "move" | "hint" | "stop" | "ready" | "chooseNext">;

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
}

function StopOffer({ onStop }: { onStop: () => Promise<void> }) {
  const stop = useAction(onStop);
  if (stop.error) return <ErrorNotice error={stop.error} onRetry={stop.run} />;
  const button = (
    <Button busy={stop.busy} onClick={() => stop.run()}>
      {t("game:doomed.stop")}
    </Button>
  );
  return (
    <Notice kind="warning" action={button}>
      {t("game:doomed.text")}
    </Notice>
  );
}

/** A whole screen for a room's game, for a seat or a spectator. */
export function Game(props: GameProps) {
  const { actions } = props;
  const { state, settled, rolling, hurry } = usePaced(props.state, !props.handedOver);
  const { seat } = state;
  // A game that was stopped early still has a seat to move, but nobody is waiting for it.
  const table = useMemo(
    () => (state.stopped ? { ...state.table, to_move: null } : state.table),
    [state],
  );
  const players = seatPlayers(state);
  const over = state.phase === "over";
  const turn = useTurn(state, settled, actions);
  const endSeat = seat ?? props.endSeat ?? null;
  const tip = useTip(state, turn.open, endSeat !== null);

  const happening = rolling
    ? { title: t("game:rolling", { round: table.round }) }
    : caption(table, players);
  const prompt = turn.open ? { ...turnPrompt(state, turn), urgent: true } : happening;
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

  const doomed = table.doomed && seat !== null && props.state.phase === "playing";
  const note = doomed ? <StopOffer onStop={actions.stop} /> : tip && <TipCard tip={tip} />;
  const control = {
    choosing: turn.open && table.phase === "play",
    playable: turn.playable,
    selected: turn.choice.index,
    onPress: turn.press,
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
        players={players}
        seat={seat}
        seatBadge={props.seatBadge}
        unseenRoll={props.handedOver?.unseenRoll}
        control={control}
        prompt={prompt}
        note={note}
        spotlight={doomed ? undefined : tip?.spotlight}
        ending={
          over ? (
            <EndPanel
              state={{ ...state, seat: endSeat }}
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
        {turn.open && `${prompt.title} ${prompt.detail ?? ""}`}
      </p>
    </main>
  );
}
