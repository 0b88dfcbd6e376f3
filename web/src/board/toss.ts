/** The path of a throw. It only looks like chance: the poses were rolled by the referee. */

export interface Point {
  x: number;
  y: number;
}

/** Where the figures' middles may come to rest, and how near two may be. In pixels. */
export interface Field {
  left: number;
  right: number;
  top: number;
  bottom: number;
  apart: number;
}

export interface Toss {
  /** For each figure, where it is at each of `STEPS + 1` evenly spaced moments. */
  paths: Point[][];
  /** When two figures knock together, from 0 to 1. */
  knocks: number[];
}

interface Body extends Point {
  /** How far a whole throw at its present speed would carry it. */
  vx: number;
  vy: number;
}

export const STEPS = 30;
const bounce = 0.75;

/** The share of its way that a figure has come, as the mat brakes it. */
const slid = (time: number) => 1 - (1 - time) ** 2.4;
const clamp = (value: number, least: number, most: number) =>
  Math.min(Math.max(value, least), most);

/** Parts two figures that overlap. Says whether they met hard enough to be heard. */
function collide(a: Body, b: Body, apart: number): boolean {
  const distance = Math.hypot(b.x - a.x, b.y - a.y);
  if (distance >= apart) return false;
  const angle = Math.atan2(b.y - a.y, b.x - a.x);
  const [nx, ny] = [Math.cos(angle), Math.sin(angle)];
  const closing = Math.max(0, (a.vx - b.vx) * nx + (a.vy - b.vy) * ny);
  for (const [body, way] of [[a, -1] as const, [b, 1] as const]) {
    body.x += (way * nx * (apart - distance)) / 2;
    body.y += (way * ny * (apart - distance)) / 2;
    body.vx += (way * nx * closing * (1 + bounce)) / 2;
    body.vy += (way * ny * closing * (1 + bounce)) / 2;
  }
  return closing > apart / 4;
}

/** The mat's rim turns a figure back, and draws in by `pull` one that lies beyond it. */
function confine(body: Body, { left, right, top, bottom }: Field, pull: number): void {
  const dx = clamp(body.x, left, right) - body.x;
  const dy = clamp(body.y, top, bottom) - body.y;
  if (dx * body.vx < 0) body.vx *= -bounce;
  if (dy * body.vy < 0) body.vy *= -bounce;
  body.x += dx * pull;
  body.y += dy * pull;
}

/** Throws a figure from each of `starts`. `flick` leans the throw: each part is from -1 to 1. */
export function toss(starts: Point[], field: Field, flick: Point, random = Math.random): Toss {
  const [width, height] = [field.right - field.left, field.bottom - field.top];
  const bodies = starts.map(({ x, y }, index): Body => {
    const across = (index + 0.5) / starts.length + (random() - 0.5) * 0.55 + flick.x * 0.6;
    const down = (index % 2) * 0.6 + random() * 0.5 - 0.15 + flick.y * 0.9;
    return { x, y, vx: field.left + across * width - x, vy: field.top + down * height - y };
  });
  const paths = starts.map((start) => [start]);
  const knocks: number[] = [];
  for (let step = 1; step <= STEPS; step++) {
    const time = step / STEPS;
    const share = slid(time) - slid(time - 1 / STEPS);
    // They leave the hand in a heap, and take up room only as they come down.
    const landed = clamp(time * 3.5 - 0.4, 0, 1);
    for (const body of bodies) {
      body.x += body.vx * share;
      body.y += body.vy * share;
    }
    const hits = bodies.flatMap((a, index) =>
      bodies.slice(index + 1).filter((b) => collide(a, b, field.apart * landed)),
    );
    if (hits.length > 0 && time < 0.75) knocks.push(time);
    for (const [index, body] of bodies.entries()) {
      confine(body, field, time ** 2);
      paths[index]?.push({ x: body.x, y: body.y });
    }
  }
  return { paths, knocks };
}
