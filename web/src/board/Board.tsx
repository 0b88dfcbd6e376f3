import "./board.css";
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { prepareArt } from "../art";
import { createStore, useStore } from "../settings";
import {
  type Briefing,
  type BySeat,
  type Scenario,
  SEATS,
  type Seat,
  type Table,
} from "../transport";
import { classes } from "../ui";
import { announcement } from "./announce";
import { arrivalChanges, changes } from "./changes";
import { Draft, type DraftControl } from "./Draft";
import { Hand, type HandControl, OwnHand } from "./Hand";
import { Ladder } from "./Ladder";
import { LastTrick } from "./LastTrick";
import { Later, useLater } from "./Later";
import { animate } from "./motion";
import { isOpening } from "./pass";
import type { Player } from "./players";
import { RoundTrack } from "./RoundTrack";
import { SeatPlate } from "./SeatPlate";
import { Side } from "./Side";
import { Status } from "./Status";
import { soundChanges } from "./sound";
import { Throw } from "./Throw";
import { Centre } from "./Trick";
import type { Point } from "./toss";
import { endThrows, throwHand } from "./tumble";
import { type Caption, caption } from "./words";

export interface BoardProps {
  table: Table;
  briefing: Briefing;
  /** For the goals' pictures. */
  scenario: Scenario | undefined;
  players: BySeat<Player>;
  /** Whose side of the table this is. With null no hand is drawn large, as on a television. */
  seat: Seat | null;
  /** Extra facts on a seat's plate, such as that it is away. */
  seatBadge?: (seat: Seat) => ComponentChildren;
  control?: HandControl;
  /** Given on the viewer's turn in the draft. */
  draft?: DraftControl;
  /** Given while the viewer's monkeys wait to be thrown. They fly once it is taken away. */
  onThrow?: () => void;
  /** Replaces the line that says what is happening. An `urgent` one is the viewer's turn. */
  prompt?: Caption & { urgent?: boolean };
  /** A lesson or a warning, beside the goals. */
  note?: ComponentChildren;
  /** A line that stands where the note would, while there is none. */
  plan?: ComponentChildren;
  /** The buttons need the note's room on a small screen. */
  crowded?: boolean;
  /** The part of the board that the note is about. */
  spotlight?: "goals" | "ladder" | "led" | "hand" | "tricks";
  /** Whether to act out the roll on arrival, for a player who has not seen it. */
  unseenRoll?: boolean;
  /** Takes the place of the caption and the hand. */
  ending?: ComponentChildren;
  /** Buttons below the hand. */
  children?: ComponentChildren;
}

const clockwise = (seat: Seat, steps: number) => ((seat + steps) % 3) as Seat;

/** Acts out each new table as its difference from the last, and returns what to announce. */
function useChanges(board: { current: Element | null }, scene: BoardProps, ready: boolean) {
  const { table, seat } = scene;
  const before = useRef<Table | null>(null);
  const [log] = useState(() => createStore<string[]>([]));
  // Measured while drawing, because the chosen monkey is gone by the time effects run.
  const picked = useMemo(
    () => board.current?.querySelector('[aria-pressed="true"] > .tile')?.getBoundingClientRect(),
    [table],
  );
  useLayoutEffect(() => {
    if (!ready) return;
    const found = before.current
      ? changes(before.current, table)
      : arrivalChanges(table, scene.unseenRoll);
    before.current = table;
    if (found.length === 0 || !board.current) return;
    animate(board.current, found, { table, seat, picked, holding: Boolean(scene.onThrow) });
    soundChanges(found);
    log.set([...log.get(), announcement(found, scene)]);
  }, [table, ready]);
  return log;
}

/** Apart from the board, which a new line would otherwise draw a second time. */
function Log({ lines }: { lines: ReturnType<typeof useChanges> }) {
  return (
    <div class="visually-hidden" role="log" aria-live="polite">
      {useStore(lines).map((line, index) => (
        <p key={index}>{line}</p>
      ))}
    </div>
  );
}

/** Lets the waiting monkeys fly, thrown or not. Returns where to note the player's flick. */
function useFlight(board: { current: Element | null }, holding: boolean) {
  const flick = useRef<Point | undefined>(undefined);
  const held = useRef(false);
  useLayoutEffect(() => {
    if (held.current && !holding && board.current) throwHand(board.current, flick.current);
    held.current = holding;
    flick.current = undefined;
  }, [holding]);
  return flick;
}

/** A prompt of more letters than this, as a hint is, needs the note's room on a small screen. */
const longPrompt = 90;

/** Draws a table as it is given. It knows no rule: every verdict and reason comes as data. */
export function Board(props: BoardProps) {
  const { table, players, seat, control, onThrow } = props;
  const root = useRef<HTMLDivElement>(null);
  // While drawing, so that the pictures are made before the parts that show them.
  useMemo(
    () =>
      prepareArt(SEATS.map((of) => ({ of: players[of].portrait, wears: table.seats[of].traits }))),
    [],
  );
  const arrived = useLater();
  const log = useChanges(root, props, arrived);
  const flick = useFlight(root, Boolean(onThrow) && arrived);
  const near = seat ?? 0;
  const [left, right] = [clockwise(near, 1), clockwise(near, 2)];
  const prompt: BoardProps["prompt"] = props.prompt ?? caption(table, players);
  const long = `${prompt.title}${prompt.detail ?? ""}`.length > longPrompt;
  const drafting = table.tasks.length > 0 && isOpening(table) && table.phase !== "pass";

  useLayoutEffect(() => {
    if (prompt.urgent && root.current) endThrows(root.current);
  }, [prompt.urgent]);

  const at = (of: Seat) => ({ table, seat: of, player: players[of] });
  const plate = (of: Seat, position: "left" | "right" | "near") => (
    <Later>
      <SeatPlate
        table={table}
        seat={of}
        briefing={props.briefing}
        players={players}
        position={position}
        badge={props.seatBadge?.(of)}
      >
        {of !== seat && <Hand {...at(of)} />}
      </SeatPlate>
    </Later>
  );

  return (
    <div
      class={classes(
        "board",
        !arrived && "board-arriving",
        onThrow && "board-holding",
        Boolean(props.ending) && "board-ended",
      )}
      ref={root}
      data-phase={table.phase}
      data-goals={table.goals.length + table.tasks.length}
      data-crowded={long || props.crowded}
      data-spotlight={props.spotlight}
    >
      <Side {...props} />
      <div class="board-wood">
        {plate(left, "left")}
        {plate(right, "right")}
        <Later>
          <RoundTrack table={table} players={players} />
          <div class="board-mat">
            <Centre table={table} players={players} order={[left, near, right]} />
            {drafting && <Draft {...props} control={props.draft} />}
            <Status table={table} briefing={props.briefing} />
          </div>
        </Later>
        {plate(near, "near")}
        <Later>
          <LastTrick table={table} players={players} />
          <Ladder ladder={table.ladder} fur={table.led} />
        </Later>
      </div>
      <div class="board-dock">
        <Later>
          {props.ending ?? (
            <>
              <p class={classes("prompt", prompt.urgent && "prompt-urgent", long && "prompt-long")}>
                <strong>{prompt.title}</strong> <span>{prompt.detail}</span>
              </p>
              {seat !== null && (
                <div class="tray">
                  {control ? <OwnHand {...at(seat)} control={control} /> : <Hand {...at(seat)} />}
                  {onThrow && (
                    <Throw
                      onThrow={(way) => {
                        flick.current = way;
                        onThrow();
                      }}
                    />
                  )}
                </div>
              )}
            </>
          )}
        </Later>
        <Later>{!props.ending && props.children}</Later>
      </div>
      <Log lines={log} />
    </div>
  );
}
