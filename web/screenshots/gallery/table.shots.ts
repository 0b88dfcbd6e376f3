import {
  awaitTurn,
  button,
  ending,
  heldRoom,
  PLAIN,
  playableMonkeys,
  playOn,
  seatedRoom,
  sitAt,
  stateOf,
} from "../../e2e/support/index.ts";
import type { Scenario } from "../../src/transport/index.ts";
import { photograph, tour, visit } from "./camera.ts";

tour("the menu", async ({ page }) => {
  await visit(page, "/", "home");
  for (const name of ["rules", "settings", "about", "scenarios"])
    await visit(page, `/${name}`, name);
  await page.getByRole("button", { name: /^5 / }).click();
  await photograph(page, "scenarios-chosen");
  await visit(page, "/no/such/screen", "not-found");
});

tour("a first game", async ({ page, server }) => {
  await page.goto("/");
  await button(page, "Play now").click();
  await awaitTurn(page);
  await photograph(page, "game-lesson");
  await button(page, "Skip").click();
  const room = await heldRoom(page);
  await playOn(server, room, ({ table }) => table?.round === 3 && table.to_move === 0);
  await page.reload();
  await playableMonkeys(page).first().click();
  await photograph(page, "game-chosen");
  await button(page, "Hint").click();
  await page.locator(".prompt", { hasText: "Hint:" }).waitFor();
  await photograph(page, "game-hint");
  for (const name of ["Last trick", "How to play"]) {
    await button(page, name).click();
    await photograph(page, `game-${name.toLowerCase().replaceAll(" ", "-")}`);
    await page.keyboard.press("Escape");
  }
  await playOn(server, room);
  await ending(page).waitFor();
  await photograph(page, "game-end");
  await visit(page, "/replay", "replay-recent");
});

tour("a review", async ({ page, server }) => {
  const scenario: Scenario = { ...PLAIN, goal: [{ who: "each", exactly: 2 }] };
  const room = await seatedRoom(server, ["Ana", "João", "Vovó Maria"], { scenario });
  await playOn(server, room);
  await sitAt(page, room, 0);
  await button(page, "Review").click();
  await photograph(page, "game-review");
  await page.getByText("Every step").click();
  await photograph(page, "game-review-steps");
});

const everyRule: Scenario = {
  format: 1,
  name: { en: "Everything at once", "pt-BR": "Tudo ao mesmo tempo" },
  bananas: { uses: ["trump", "reroll", "show"] },
  table: {
    signals: true,
    inverted: true,
    open: ["third"],
    box: ["second"],
    mute: ["second"],
    blind: ["third"],
    deaf: ["third"],
  },
  goal: [
    { who: "each", exactly: "bid" },
    { who: "team", colour: "brown", at_most: 4 },
  ],
};

tour("a game with every rule, and a lost one", async ({ page, server }) => {
  const names = ["Ana", "João", "Vovó Maria"];
  const room = await seatedRoom(server, names, { scenario: everyRule });
  await sitAt(page, room, 0);
  await button(page, "Skip").click();
  await awaitTurn(page);
  await photograph(page, "rules-bid");
  for (const [seat, token] of room.tokens.entries()) {
    const { turn } = await stateOf(server, room);
    await server.api(`/api/rooms/${room.code}/moves`, { turn, move: { seat, bid: 2 } }, token);
  }
  await button(page, "Say nothing").waitFor();
  await photograph(page, "rules-talk");
  await playOn(server, room, ({ table }) => table?.trick.length === 2);
  await page.reload({ waitUntil: "networkidle" });
  await photograph(page, "rules-box");

  const scenario: Scenario = { ...PLAIN, goal: [{ who: "team", at_most: 5 }] };
  await sitAt(page, await seatedRoom(server, names, { scenario }), 0);
  await button(page, "Stop here").waitFor();
  await photograph(page, "game-doomed");
  await button(page, "Stop here").click();
  await button(page, "Play again").click();
  await page.getByText("Waiting for").waitFor();
  await photograph(page, "game-lost-waiting");
});
