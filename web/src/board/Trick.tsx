import "./trick.css";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Banana } from "../art";
import { t, text } from "../i18n";
import type { BySeat, FinishedTrick, Play, Pose, Seat, Table } from "../transport";
import { classes } from "../ui";
import { restingTrick } from "./changes";
import { about, type Player } from "./players";
import { Tile } from "./Tile";
import { playName } from "./words";

interface PieceProps {
  play: Pick<Play, "monkey" | "banana" | "boxed">;
  /** Who played it. */
  name: string;
  ladder: readonly Pose[];
  /** `gone` is a collected monkey, kept unseen so that it can be animated on its way out. */
  standing?: "winning" | "won" | "beaten" | "gone";
}

export function Piece({ play, name, ladder, standing }: PieceProps) {
  const rank = (standing === "winning" || standing === "won") && t(`board:${standing}`);
  return (
    <div
      class={classes("piece", standing && `piece-${standing}`)}
      aria-hidden={standing === "gone"}
    >
      <span role="img" aria-label={`${name}: ${playName(play.monkey, play.banana)}`}>
        <Tile monkey={play.monkey} ladder={ladder} boxed={play.boxed}>
          {rank && <span class="piece-rank" data-words={rank} />}
        </Tile>
        {play.banana && <Banana />}
      </span>
      {rank && <span class="visually-hidden">{rank}</span>}
    </div>
  );
}

interface CentreProps {
  table: Table;
  players: BySeat<Player>;
  /** From left to right. */
  order: readonly Seat[];
}

/** Tells an element's styles its `--width` and `--height`, as iOS 15 has no container units. */
function useOwnSize() {
  const box = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const element = box.current as HTMLDivElement;
    function measure() {
      const { width, height } = element.getBoundingClientRect();
      element.style.setProperty("--width", `${width}px`);
      element.style.setProperty("--height", `${height}px`);
    }
    const observer = new ResizeObserver(measure);
    observer.observe(element);
    measure();
    return () => observer.disconnect();
  }, []);
  return box;
}

/** The middle of the table: a place for each seat's monkey. */
export function Centre({ table, players, order }: CentreProps) {
  const box = useOwnSize();
  const resting = restingTrick(table);
  const live = table.trick.length > 0;
  const plays = live ? table.trick : (table.tricks.at(-1)?.plays ?? []);
  const standing = (seat: Seat): PieceProps["standing"] => {
    if (live) return table.winning === seat ? "winning" : undefined;
    if (resting) return resting.winner === seat ? "won" : "beaten";
    return "gone";
  };
  return (
    <div class="centre" ref={box}>
      {order.map((seat) => {
        const play = plays.find((candidate) => candidate.seat === seat);
        const awaited = table.phase === "play" && table.to_move === seat;
        const taken = play && standing(seat) !== "gone";
        return (
          <div
            key={seat}
            class={classes("slot", awaited && "slot-awaited", taken && "slot-taken")}
            data-slot={seat}
          >
            {play && (
              <Piece
                play={play}
                name={players[seat].name}
                ladder={table.ladder}
                standing={standing(seat)}
              />
            )}
          </div>
        );
      })}
    </div>
  );
}

interface TrickSummaryProps {
  trick: FinishedTrick;
  players: BySeat<Player>;
  ladder: readonly Pose[];
}

/** A finished trick in the order of play, with why it was won. */
export function TrickSummary({ trick, players, ladder }: TrickSummaryProps) {
  return (
    <div class="stack">
      <ol class="trick-summary plain-list">
        {trick.plays.map((play) => (
          <li key={play.seat}>
            <Piece
              play={play}
              name={players[play.seat].name}
              ladder={ladder}
              standing={play.seat === trick.winner ? "won" : undefined}
            />
            <bdi aria-hidden="true">{players[play.seat].name}</bdi>
          </li>
        ))}
      </ol>
      <p>
        <strong>{about(players[trick.winner], "board:takes")}</strong> {text(trick.why)}
      </p>
    </div>
  );
}
