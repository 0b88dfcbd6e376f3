import { expect, it } from "vitest";
import { type Field, type Point, toss } from "./toss";

function seeded(seed: number) {
  let state = seed;
  return () => {
    state = (state * 48271) % 2147483647;
    return state / 2147483647;
  };
}

const heap = (x: number, y: number) =>
  Array.from({ length: 6 }, (_, index) => ({ x: x + index * 18, y }));
const restingPlaces = (paths: Point[][]) => paths.map((path) => path.at(-1) as Point);
const roomy: Field = { left: 40, right: 340, top: 200, bottom: 340, apart: 60 };

it.each([
  ["a roomy mat", roomy, heap(140, 600)],
  ["a low mat", { left: 30, right: 290, top: 200, bottom: 225, apart: 40 }, heap(110, 480)],
  [
    "a mat beside the hand",
    { left: 30, right: 220, top: 130, bottom: 190, apart: 42 },
    heap(400, 240),
  ],
])("on %s, every figure ends on the mat and none hides another", (_, field, starts) => {
  const random = seeded(7);
  for (let throws = 0; throws < 200; throws++) {
    const flick = { x: random() * 2 - 1, y: -random() };
    const ends = restingPlaces(toss(starts, field, flick, random).paths);
    for (const [index, { x, y }] of ends.entries()) {
      expect(
        Math.max(field.left - x, x - field.right, field.top - y, y - field.bottom),
      ).toBeLessThan(0.01);
      const gaps = ends.slice(index + 1).map((other) => Math.hypot(other.x - x, other.y - y));
      expect(Math.min(...gaps)).toBeGreaterThan(field.apart * 0.6);
    }
  }
});

it("goes the way of the flick, and the figures knock together", () => {
  const thrown = (x: number) => toss(heap(140, 600), roomy, { x, y: 0 }, seeded(3));
  const middle = (x: number) =>
    restingPlaces(thrown(x).paths).reduce((sum, end) => sum + end.x / 6, 0);
  expect(middle(0.5) - middle(-0.5)).toBeGreaterThan(roomy.apart);
  expect(thrown(0.5).knocks).not.toEqual([]);
});
