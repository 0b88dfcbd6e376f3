import { SEATS, type Seat, type Table } from "../transport";
import type { Change } from "./changes";
import { duration, reducedMotion } from "./timing";
import { endThrows, rollInPlace, throwHand } from "./tumble";

/** The transform that puts something from `own` over the middle of `place`, `lift` pixels up. */
function over(own: DOMRect, place: DOMRect, scale: number, share = 1, lift = 0): string {
  const x = place.x + place.width / 2 - (own.x + own.width / 2);
  const y = place.y + place.height / 2 - (own.y + own.height / 2);
  return `translate(${x * share}px, ${y * share - lift}px) scale(${scale})`;
}

const measure = (board: Element, selector: string) =>
  board.querySelector(selector)?.getBoundingClientRect();
const portrait = (board: Element, seat: Seat) =>
  measure(board, `[data-seat="${seat}"] .art-portrait`);

/** A played monkey leaps to its place, and lands with its weight. */
function leap(board: Element, seat: Seat, picked?: DOMRect): void {
  const piece = board.querySelector(`[data-slot="${seat}"] .piece:not(.piece-gone)`);
  const from = picked ?? portrait(board, seat);
  if (!piece || !from) return;
  const own = piece.getBoundingClientRect();
  piece.animate(
    [
      { transform: over(own, from, from.width / own.width), easing: "ease-out" },
      { offset: 0.45, transform: over(own, from, 1.12, 0.3, own.height / 4), easing: "ease-in" },
      { offset: 0.75, transform: "translateY(4%) scale(1.08, 0.9)", easing: "ease-out" },
      { transform: "none" },
    ],
    { duration: duration("travel") },
  );
}

/** The winner's new blossom comes from the monkey that won it. */
function award(board: Element, seat: Seat): void {
  const blossom = board.querySelector(`[data-seat="${seat}"] .plate-blossom`);
  const from = measure(board, `[data-slot="${seat}"]`);
  if (!blossom || !from) return;
  const own = blossom.getBoundingClientRect();
  blossom.animate(
    [
      { transform: over(own, from, 0), easing: "ease-out" },
      { offset: 0.4, transform: over(own, from, 2.6, 0.8), easing: "ease-in-out" },
      { transform: "none" },
    ],
    { duration: 2 * duration("travel"), delay: duration("travel") },
  );
}

function collect(board: Element, winner: Seat): void {
  const to = portrait(board, winner);
  if (!to) return;
  const pieces = [...board.querySelectorAll(".piece-gone")];
  const ends = pieces.map((piece) => over(piece.getBoundingClientRect(), to, 0.2));
  for (const [index, piece] of pieces.entries()) {
    piece.animate(
      { opacity: [1, 1], transform: ["none", ends[index] as string] },
      { duration: duration("collect"), easing: "ease-in" },
    );
  }
}

/** Each passed monkey hops from the mat to its new hand. Cards that are due wait for them. */
function swap(board: Element, table: Table): void {
  const timing = { duration: duration("journey"), fill: "backwards" } as const;
  for (const seat of SEATS) {
    const to = table.seats[seat].pass?.to ?? seat;
    const piece = board.querySelector(`[data-slot="${seat}"] .piece-passed`);
    const received = board.querySelector(`[data-hand="${to}"] .monkey-received`);
    const home = received?.getBoundingClientRect() ?? portrait(board, to);
    if (!piece || !home) continue;
    const own = piece.getBoundingClientRect();
    const path = [
      { transform: "none" },
      { offset: 0.2, transform: "scale(1.1, 0.88)", easing: "ease-out" },
      { offset: 0.6, transform: over(own, home, 1.1, 0.5, own.height / 2), easing: "ease-in" },
      { transform: over(own, home, home.width / own.width) },
    ];
    piece.animate(
      path.map((frame) => ({ ...frame, opacity: 1 })),
      timing,
    );
    received?.animate({ opacity: [0, 1] }, { ...timing, easing: "step-end" });
  }
  board.querySelector(".draft")?.animate({ opacity: [0, 0, 1], offset: [0, 0.8, 1] }, timing);
}

/** A task's card is lifted, goes to its taker, and turns up among the goals with their face. */
function take(board: Element, seat: Seat, task: number): void {
  const card = board.querySelector(`[data-card="${task}"]`);
  const taker = portrait(board, seat);
  if (!card || !taker) return;
  const own = card.getBoundingClientRect();
  const length = duration("journey");
  const path = [
    { transform: "none", easing: "ease-out" },
    { offset: 0.3, transform: "scale(1.12) rotate(-3deg)", easing: "ease-in-out" },
    { offset: 0.85, transform: over(own, taker, (1.4 * taker.width) / own.width) },
    { transform: over(own, taker, 0) },
  ];
  const seen = { visibility: "visible", zIndex: 6 };
  card.animate(
    path.map((frame) => ({ ...frame, ...seen })),
    length * 0.8,
  );
  board
    .querySelector(`.goals-strip [data-task="${task}"]`)
    ?.animate(
      { transform: ["rotateX(90deg)", "none"] },
      { duration: length * 0.25, delay: length * 0.7, fill: "backwards" },
    );
}

/** A seat's new roles come from the seat before it. */
function handOn(board: Element, seat: Seat): void {
  const from = portrait(board, ((seat + 2) % 3) as Seat);
  if (!from) return;
  for (const sign of board.querySelectorAll(`[data-seat="${seat}"] .plate-trait`)) {
    const own = sign.getBoundingClientRect();
    const transform = [over(own, from, 1), over(own, from, 2.4, 0.5), "none"];
    sign.animate({ transform }, { duration: duration("journey"), easing: "ease-in-out" });
  }
}

function flipLadder(board: Element): void {
  const transform = ["scaleX(-1)", "scale(0.2, 1.25)", "scale(1.25)", "none"];
  board.querySelector(".ladder")?.animate({ transform }, duration("journey"));
}

interface Viewer {
  table: Table;
  seat: Seat | null;
  /** Their monkeys wait for their own throw. */
  holding: boolean;
  /** Where their chosen monkey stood. */
  picked?: DOMRect;
}

/**
 * Acts out `found` on a board that already shows its outcome, so that a skipped or interrupted
 * animation leaves nothing wrong.
 */
export function animate(board: Element, found: readonly Change[], viewer: Viewer): void {
  if (reducedMotion()) return;
  endThrows(board);
  const wait = found.some(({ kind }) => kind === "collected") ? duration("collect") : 0;
  for (const change of found) {
    if (change.kind === "played") {
      leap(board, change.play.seat, change.play.seat === viewer.seat ? viewer.picked : undefined);
    } else if (change.kind === "picked") {
      leap(board, change.seat, change.seat === viewer.seat ? viewer.picked : undefined);
    } else if (change.kind === "swapped") {
      swap(board, viewer.table);
    } else if (change.kind === "took") {
      take(board, change.seat, change.task);
    } else if (change.kind === "rotated") {
      handOn(board, change.seat);
    } else if (change.kind === "flipped") {
      flipLadder(board);
    } else if (change.kind === "decided") {
      award(board, change.trick.winner);
    } else if (change.kind === "collected") {
      collect(board, change.trick.winner);
    } else if (change.kind === "rolled" || change.kind === "rerolled") {
      const whose = change.kind === "rerolled" ? `[data-hand="${change.seat}"]` : "[data-hand]";
      if (!viewer.holding && board.querySelector(`.board-dock ${whose}`)) {
        throwHand(board, undefined, wait);
      }
      for (const hand of board.querySelectorAll(`.plate ${whose}`)) rollInPlace(hand, wait);
    }
  }
}
