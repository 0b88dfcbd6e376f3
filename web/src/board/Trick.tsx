import "./trick.css";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Banana, Crown, Portrait, Whirl } from "../art";
import { t, text } from "../i18n";
import type { BySeat, FinishedTrick, Play, Pose, Seat, Table } from "../transport";
import { classes, Icon } from "../ui";
import { restingTrick } from "./changes";
import { isOpening, swapped } from "./pass";
import { about, type Player } from "./players";
import { Tile } from "./Tile";
import { playName } from "./words";

interface PieceProps {
  play: Pick<Play, "monkey" | "banana" | "boxed" | "trump" | "turn">;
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
      <span role="img" aria-label={`${name}: ${playName(play)}`}>
        <Tile monkey={play.monkey} ladder={ladder} boxed={play.boxed}>
          {rank && <span class="piece-rank" data-words={rank} />}
        </Tile>
        {(play.banana || play.turn) && <Banana />}
        {play.turn && (
          <span class="piece-turned">
            <Whirl />
          </span>
        )}
        {play.trump && !play.banana && (
          <span class="piece-crown">
            <Crown />
          </span>
        )}
      </span>
      {rank && <span class="visually-hidden">{rank}</span>}
    </div>
  );
}

/** The monkey that a seat has put out to pass, over the face of whoever gets it. */
function Offering({ table, seat, players }: Omit<CentreProps, "order"> & { seat: Seat }) {
  const { pass } = table.seats[seat];
  if (!pass) return null;
  const gone = swapped(table);
  return (
    <>
      {pass.colour && (
        <div class={classes("piece piece-passed", gone && "piece-gone")} aria-hidden="true">
          <Tile monkey={`${pass.colour}?`} ladder={table.ladder} />
        </div>
      )}
      {!gone && (
        <span
          class="slot-route"
          role="img"
          aria-label={t("board:pass.route", {
            from: players[seat].name,
            to: players[pass.to].name,
          })}
        >
          <Portrait of={players[seat].portrait} />
          <Icon name="arrow" />
          <Portrait of={players[pass.to].portrait} />
        </span>
      )}
    </>
  );
}

interface CentreProps {
  table: Table;
  players: BySeat<Player>;
  /** From left to right. */
  order: readonly Seat[];
}

/** In pixels: a mat lower than this, as under a tall end panel, has no room for a monkey. */
const lowestMat = 56;

/** Tells an element's styles its `--width` and `--height`, as iOS 15 has no container units. */
function useOwnSize() {
  const box = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const element = box.current as HTMLDivElement;
    function measure() {
      const { width, height } = element.getBoundingClientRect();
      element.style.setProperty("--width", `${width}px`);
      element.style.setProperty("--height", `${height}px`);
      element.toggleAttribute("data-cramped", height < lowestMat);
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
        const awaited = ["pass", "play"].includes(table.phase) && table.to_move === seat;
        const taken = play && standing(seat) !== "gone";
        return (
          <div
            key={seat}
            class={classes("slot", awaited && "slot-awaited", taken && "slot-taken")}
            data-slot={seat}
          >
            {isOpening(table) && <Offering table={table} seat={seat} players={players} />}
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
}

/** A finished trick in the order of play, with why it was won. */
export function TrickSummary({ trick, players }: TrickSummaryProps) {
  return (
    <div class="stack">
      <ol class="trick-summary plain-list">
        {trick.plays.map((play) => (
          <li key={play.seat}>
            <Piece
              play={play}
              name={players[play.seat].name}
              ladder={trick.ladder}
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
