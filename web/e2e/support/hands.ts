import type { Page } from "@playwright/test";
import type { RoomState } from "../../src/transport/index.ts";

/**
 * Each seat's hand as the screen draws it, written as in records. A tile shows its pose's rung on
 * the ladder, which is the pose's own number unless the scenario inverts them.
 */
export function drawnHands(page: Page): Promise<string[]> {
  return page.evaluate(() =>
    [0, 1, 2].map((seat) =>
      [...document.querySelectorAll<HTMLElement>(`[data-hand="${seat}"] .tile`)]
        .filter((tile) => tile.checkVisibility({ visibilityProperty: true }))
        .map((tile) => {
          const rung = tile.querySelector<HTMLElement>("[data-strength]")?.dataset.strength;
          return `${tile.dataset.fur ?? "?"}${rung ?? "?"}`;
        })
        .join(" "),
    ),
  );
}

export const handsOf = ({ table }: RoomState) => table?.seats.map(({ hand }) => hand.join(" "));
