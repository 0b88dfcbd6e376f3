/**
 * Throws, as keyframes of `transform` and `opacity` worked out beforehand. The browser plays those
 * off the page's thread, so a slow phone shows them as smoothly as a fast one.
 */

import { buzz } from "./device";
import { playSound } from "./sound";
import { duration, reducedMotion } from "./timing";
import { type Point, STEPS, toss } from "./toss";

const between = (least: number, most: number) => least + Math.random() * (most - least);
/** A throw has two thousand numbers, which the browser must read before it starts. */
const brief = (number: number) => Math.round(number * 100) / 100;
const moments = Array.from({ length: STEPS + 1 }, (_, step) => step / STEPS);

/** Each hop of a figure: when it ends, and how high it goes in the figure's own heights. */
const hops = [
  { end: 0.34, high: 0.95 },
  { end: 0.6, high: 0.42 },
  { end: 0.77, high: 0.15 },
  { end: 0.86, high: 0.04 },
];

/** When a figure turns over for the last time, and shows its pose. */
const turnsUp = 0.6;

function height(time: number): number {
  const index = hops.findIndex(({ end }) => time < end);
  const hop = hops[index];
  if (!hop) return 0;
  const start = hops[index - 1]?.end ?? 0;
  const part = (time - start) / (hop.end - start);
  return hop.high * 4 * part * (1 - part);
}

/** Kept here, since asking the browser for them would restyle the page at every move. */
const flying = new Map<Animation, Element>();

function fly(
  part: Element | null | undefined,
  frames: PropertyIndexedKeyframes,
  delay: number,
  length: number,
) {
  const timing = { id: "throw", duration: length, delay, fill: "backwards" } as const;
  if (part) flying.set(part.animate(frames, timing), part);
}

/** A figure hops, spins, rolls over its own edge, and rocks to rest. */
function spin(): PropertyIndexedKeyframes {
  const turns = (Math.random() < 0.5 ? -1 : 1) * between(560, 900);
  const transform = moments.map((time) => {
    const up = height(time);
    const rocking = time > 0.8 ? Math.sin((time - 0.8) * 10 * Math.PI) * (1 - time) * 70 : 0;
    const angle = -turns * Math.max(0, 1 - time / 0.8) ** 1.35 + rocking * Math.sign(turns);
    const edgeOn = time < 0.75 ? Math.abs(Math.cos((time / turnsUp) * 2.5 * Math.PI)) : 1;
    const near = 1 + up * 0.3;
    const scale = `${brief(near * (0.5 + edgeOn / 2))},${brief(near)}`;
    return `translateY(${brief(-up * 70)}%) rotate(${brief(angle)}deg) scale(${scale})`;
  });
  return { transform };
}

/** Comes late: a running animation costs the page a little in every frame, and a waiting one nothing. */
function fade(part: Element | null | undefined, to: 0 | 1, delay: number, length = 1): void {
  fly(part, { opacity: [1 - to, to] }, delay, length);
}

/** A tile's figure tumbles where it is. Nothing gives its pose away until it turns up. */
function tumble(tile: Element, delay: number, length: number): void {
  const body = tile.querySelector(".tile-body");
  const [posed, tumbler] = body?.children ?? [];
  fly(body, spin(), delay, length);
  if (!tumbler) return;
  fade(posed, 1, delay + turnsUp * length);
  fade(tumbler, 0, delay + turnsUp * length);
}

/** A partner's monkeys turn a somersault in their place, one after another. */
export function rollInPlace(hand: Element, delay: number): void {
  const transform = ["rotate(-1turn)", "translateY(-60%) rotate(-0.4turn)", "rotate(0)"];
  for (const [index, figure] of hand.querySelectorAll(".tile-figure").entries()) {
    const length = duration("tumble") / 2;
    figure.animate({ transform }, { duration: length, delay: delay + (index * length) / 8 });
  }
}

/** How far a held figure moves towards the middle of the hand; hand.css has the same. */
const huddle = 0.6;

/** The viewer's monkeys fly from a heap on to the mat, lie a moment, and hop into the hand. */
export function throwHand(board: Element, flick: Point = { x: 0, y: 0 }, delay = 0): void {
  const tiles = [...board.querySelectorAll(".board-dock .tile")];
  const mat = board.querySelector(".centre")?.getBoundingClientRect();
  // All are measured before any moves: each measure after a change would redo the page's styles.
  const places = tiles.map((tile) => tile.getBoundingClientRect());
  if (!mat || !places[0] || reducedMotion()) return;
  const own = places[0].width;
  const size = Math.min(own * 1.5, mat.height * 0.7, Math.sqrt(mat.width * mat.height) / 3.2);
  const homes = places.map(({ x, y }) => ({ x: x + own / 2, y: y + own / 2 }));
  const starts = homes.map(({ x, y }, index) => ({
    x: x - (index - (tiles.length - 1) / 2) * own * huddle,
    y,
  }));
  const field = {
    left: mat.left + size * 0.6,
    right: mat.right - size * 0.6,
    top: mat.top + size * 0.45,
    bottom: mat.bottom - size * 0.6,
    apart: size * 0.92,
  };
  const { paths, knocks } = toss(starts, field, flick);

  const flight = duration("tumble");
  const whole = flight + duration("gather");
  for (const [index, tile] of tiles.entries()) {
    const home = homes[index] as Point;
    const path = (paths[index] ?? []).map(({ x, y }, step) => {
      const scale = 1 + (size / own - 1) * Math.min(1, step / 8);
      return `translate(${brief(x - home.x)}px,${brief(y - home.y)}px) scale(${brief(scale)})`;
    });
    const frames = {
      transform: [...path, ...path.slice(-1), "none"],
      offset: [...moments.map((time) => (time * flight) / whole), 0.8 + index * 0.012, 1],
      easing: [...moments.map(() => "linear"), "ease-in-out", "linear"],
    };
    fly(tile.firstElementChild, frames, delay, whole);
    tumble(tile, delay, flight * between(0.85, 1));
    fade(tile.querySelector(".tile-tag"), 1, delay + whole * 0.95, whole * 0.05);
  }
  // The places of the trick, and monkeys already in them, would be in the way.
  for (const slot of board.querySelectorAll(".slot")) {
    const away = { delay, duration: whole * 0.95, easing: "step-start" };
    flying.set(slot.animate({ opacity: [1, 0] }, away), slot);
  }
  for (const time of [...hops.map(({ end }) => end), ...knocks.slice(0, 5)]) {
    playSound("knock", delay + time * flight);
  }
  buzz("landing", delay + flight * 0.3);
}

/** Ends every throw at once, for when the game has been hurried on. */
export function endThrows(board: Element): void {
  for (const [animation, part] of flying) {
    // A device that is passed around holds two boards.
    if (part.isConnected && !board.contains(part)) continue;
    animation.cancel();
    flying.delete(animation);
  }
}
