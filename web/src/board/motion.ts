import type { Change } from "./changes";
import { duration, reducedMotion } from "./timing";

/** The transform that puts `element` over the middle of `place`. */
function over(element: Element, place: DOMRect, scale: number): string {
  const own = element.getBoundingClientRect();
  const x = place.x + place.width / 2 - (own.x + own.width / 2);
  const y = place.y + place.height / 2 - (own.y + own.height / 2);
  return `translate(${x}px, ${y}px) scale(${scale})`;
}

/** Monkeys are thrown up, spin, bounce once and land, one just after another. */
function tumble(tiles: Iterable<Element>, delay: number): void {
  const counts = new Map<Element | null, number>();
  for (const tile of tiles) {
    const hand = tile.closest("[data-hand]");
    const index = counts.get(hand) ?? 0;
    counts.set(hand, index + 1);
    const way = Math.random() < 0.5 ? -1 : 1;
    const drift = way * (20 + Math.random() * 50);
    const timing = { duration: duration("tumble"), delay: delay + index * duration("stagger") };
    const at = (x: number, y: number, turn: number) =>
      `translate(${x}%, ${y}%) rotate(${way * turn}deg)`;
    tile.querySelector(".art-monkey")?.animate(
      [
        { opacity: 0, transform: `${at(drift, -150, -720)} scale(1.5)`, easing: "ease-in" },
        { opacity: 1, offset: 0.1 },
        { transform: `${at(drift / 3, 0, -300)} scale(1)`, offset: 0.45, easing: "ease-out" },
        { transform: `${at(drift / 6, -45, -130)} scale(1.1)`, offset: 0.65, easing: "ease-in" },
        { transform: `${at(0, 0, 12)} scale(1.1, 0.88)`, offset: 0.86, easing: "ease-out" },
        { opacity: 1, transform: `${at(0, 0, 0)} scale(1)` },
      ],
      { ...timing, fill: "backwards" },
    );
    // A shadow must not spin, and the strength must not give the result away.
    for (const late of tile.querySelectorAll(".art-at-rest, .tile-strength")) {
      late.animate({ opacity: [0, 0, 1], offset: [0, 0.85, 1] }, { ...timing, fill: "backwards" });
    }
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
      tumble(board.querySelectorAll("[data-hand] .tile"), wait);
    } else if (change.kind === "rerolled") {
      tumble(board.querySelectorAll(`[data-hand="${change.seat}"] .tile`), 0);
    }
  }
}
