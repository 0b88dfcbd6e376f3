import type { Change } from "./changes";
import { duration, reducedMotion } from "./timing";

/** The transform that puts `element` over the middle of `place`. */
function over(element: Element, place: DOMRect, scale: number): string {
  const own = element.getBoundingClientRect();
  const x = place.x + place.width / 2 - (own.x + own.width / 2);
  const y = place.y + place.height / 2 - (own.y + own.height / 2);
  return `translate(${x}px, ${y}px) scale(${scale})`;
}

const between = (least: number, most: number) => least + Math.random() * (most - least);

/** Where a monkey lands, from its own place in pixels, and how much larger it is there. */
interface Landing {
  x: number;
  y: number;
  scale: number;
}

/** A monkey drops in spinning, bounces once and comes to rest. `size` is its width there. */
function fall({ x, y, scale }: Landing, size: number): Keyframe[] {
  const way = Math.random() < 0.5 ? -1 : 1;
  const drift = way * between(0.2, 0.7);
  const at = (across: number, up: number, turn: number, wide: number, tall = wide) =>
    `translate(${x + across * size}px, ${y - up * size}px) rotate(${way * turn}deg) scale(${wide * scale}, ${tall * scale})`;
  return [
    { offset: 0, opacity: 0, transform: at(drift, 1.5, -720, 1.5), easing: "ease-in" },
    { offset: 0.1, opacity: 1 },
    { offset: 0.45, transform: at(drift / 3, 0, -300, 1), easing: "ease-out" },
    { offset: 0.65, transform: at(drift / 6, 0.45, -130, 1.1), easing: "ease-in" },
    { offset: 0.86, transform: at(0, 0, 12, 1.1, 0.88), easing: "ease-out" },
    { offset: 1, opacity: 1, transform: at(0, 0, 0, 1) },
  ];
}

/** The monkeys of a hand that are in sight, each with its tile and its place. */
function figuresOf(hand: Element) {
  return [...hand.querySelectorAll(".art-monkey")]
    .map((monkey) => ({
      monkey,
      tile: monkey.parentElement as Element,
      own: monkey.getBoundingClientRect(),
    }))
    .filter(({ own }) => own.width > 1);
}

type Figure = ReturnType<typeof figuresOf>[number];

/** A shadow must not spin, and the strength must not give the result away. */
function holdBack(tile: Element, parts: string, timing: { duration: number; delay: number }) {
  for (const late of tile.querySelectorAll(parts)) {
    late.animate({ opacity: [0, 0, 1], offset: [0, 0.85, 1] }, { ...timing, fill: "backwards" });
  }
}

/** A hand's monkeys tumble where they stand, one just after another. */
function tumble(figures: readonly Figure[], delay: number): void {
  for (const [index, { tile, monkey, own }] of figures.entries()) {
    const timing = { duration: duration("tumble"), delay: delay + index * duration("stagger") };
    monkey.animate(fall({ x: 0, y: 0, scale: 1 }, own.width), { ...timing, fill: "backwards" });
    holdBack(tile, ".art-at-rest, .tile-strength", timing);
  }
}

/** The player's own monkeys tumble across the empty mat, lie a moment, and hop into the hand. */
function scatter(figures: readonly Figure[], mat: DOMRect, delay: number): void {
  const step = mat.width / Math.max(figures.length, 3);
  const size = Math.min(step * 1.35, mat.height * 0.6);
  const whole = duration("tumble") + duration("gather");
  const landed = duration("tumble") / whole;
  for (const [index, { tile, monkey, own }] of figures.entries()) {
    const across = (index - (figures.length - 1) / 2) * step * 0.92;
    const down = (index % 2 ? 1 : -1) * between(0.16, 0.24) * mat.height;
    const x = mat.x + mat.width / 2 + across - (own.x + own.width / 2);
    const y = mat.y + mat.height / 2 + down - (own.y + own.height / 2);
    const falling = fall({ x, y, scale: size / own.width }, size);
    const timing = { duration: whole, delay: delay + index * duration("stagger") };
    monkey.animate(
      [
        ...falling.map((frame) => ({ ...frame, offset: (frame.offset ?? 0) * landed })),
        { ...falling.at(-1), offset: (1 + landed) / 2, easing: "ease-in-out" },
        { transform: "none" },
      ],
      { ...timing, fill: "backwards" },
    );
    holdBack(tile, ".art-at-rest", { ...timing, duration: duration("tumble") });
    holdBack(tile, ".tile-strength", timing);
  }
}

/** The space that the three places of a trick take, if no monkey is on it. */
function emptyMat(board: Element): DOMRect | undefined {
  const slots = [...board.querySelectorAll(".slot")].map((slot) => slot.getBoundingClientRect());
  const [left, right] = [slots[0], slots.at(-1)];
  if (!left || !right || board.querySelector(".slot .piece:not(.piece-gone)")) return undefined;
  return new DOMRect(left.x, left.y, right.right - left.x, left.height);
}

function roll(board: Element, hands: string, delay: number): void {
  const mat = emptyMat(board);
  // All are measured before any moves: each measure after a change would redo the page's styles.
  const measured = [...board.querySelectorAll(hands)].map((hand) => ({
    hand,
    figures: figuresOf(hand),
  }));
  for (const { hand, figures } of measured) {
    if (mat && hand.closest(".board-dock")) scatter(figures, mat, delay);
    else tumble(figures, delay);
  }
}

/**
 * Acts out `found` on a board that already shows its outcome, so that a skipped or interrupted
 * animation leaves nothing wrong. `picked` is where the player's chosen monkey stood.
 */
export function animate(board: Element, found: readonly Change[], picked?: DOMRect): void {
  if (reducedMotion()) return;
  const portrait = (seat: number) =>
    board.querySelector(`[data-seat="${seat}"] .art-portrait`)?.getBoundingClientRect();
  let wait = 0;
  for (const change of found) {
    if (change.kind === "played") {
      const piece = board.querySelector(
        `[data-slot="${change.play.seat}"] .piece:not(.piece-gone)`,
      );
      const from = picked ?? portrait(change.play.seat);
      if (!piece || !from) continue;
      piece.animate(
        { transform: [over(piece, from, 0.5), "none"] },
        { duration: duration("travel"), easing: "cubic-bezier(0.2, 0.8, 0.3, 1.1)" },
      );
    } else if (change.kind === "collected") {
      const to = portrait(change.trick.winner);
      wait = duration("collect");
      for (const piece of to ? board.querySelectorAll(".piece-gone") : []) {
        piece.animate(
          {
            visibility: ["visible", "visible"],
            transform: ["none", over(piece, to as DOMRect, 0.2)],
          },
          { duration: wait, easing: "ease-in" },
        );
      }
    } else if (change.kind === "rolled") {
      roll(board, "[data-hand]", wait);
    } else if (change.kind === "rerolled") {
      roll(board, `[data-hand="${change.seat}"]`, 0);
    }
  }
}
