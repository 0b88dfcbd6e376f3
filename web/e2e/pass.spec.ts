import type { Page } from "@playwright/test";
import { drawnHands, handsOf } from "./support/hands.ts";
import {
  button,
  checkScreen,
  ending,
  expect,
  hand,
  heldRoom,
  playOn,
  playTurn,
  seatedRoom,
  sitAt,
  stateOf,
  test,
} from "./support/index.ts";

const lift = (page: Page) => page.getByRole("button", { name: /show my monkeys$/ });

/**
 * Notes every change of the page that leaves a hand in it, seen or unseen, while the cover should
 * be down: at any time but from a press on the cover to the press that makes the move.
 */
function watchForGlimpses() {
  const glimpses: string[] = [];
  let lifted = false;
  const onPress = ({ target }: Event) => {
    const label = (target as Element).closest("button")?.textContent ?? "";
    if (label.endsWith("show my monkeys")) lifted = true;
    if (label === "Play monkey") lifted = false;
  };
  const check = () => {
    if (!lifted && document.querySelector("[data-hand] [data-fur]")) glimpses.push("a hand");
    if (!lifted && /Hint:|It would /.test(document.documentElement.textContent ?? ""))
      glimpses.push("advice");
  };
  document.addEventListener("click", onPress, { capture: true });
  new MutationObserver(check).observe(document, {
    subtree: true,
    childList: true,
    attributes: true,
    characterData: true,
  });
  Object.assign(window, { glimpses });
}

test("three people pass one phone, and no hand is there to glimpse", async ({ page, server }) => {
  const names = ["Ana", "Bia", "Caio"];
  const room = await seatedRoom(server, names);
  for (const seat of [0, 1, 2]) await sitAt(page, room, seat);
  await page.addInitScript(watchForGlimpses);
  await page.reload();
  await lift(page).waitFor();
  await checkScreen(page);

  for (let turn = 0; turn < 4; turn += 1) {
    await lift(page).waitFor();
    const seat = (await stateOf(server, room)).table?.to_move ?? -1;
    await button(page, `I am ${names[seat]}: show my monkeys`).click();
    await expect.poll(() => drawnHands(page)).toEqual(handsOf(await stateOf(server, room, seat)));
    await expect(page.getByText("You three are a team")).toBeVisible({ visible: turn === 0 });
    await playTurn(page);
  }
  expect(await page.evaluate(() => Reflect.get(window, "glimpses"))).toEqual([]);

  await test.step("the cover comes back when asked, on locking and on a reload", async () => {
    const covers = [
      () => button(page, "Hide my monkeys").click(),
      () => page.evaluate(() => document.dispatchEvent(new Event("visibilitychange"))),
      () => page.reload(),
    ];
    for (const cover of covers) {
      await lift(page).click();
      await expect(hand(page)).toBeVisible();
      await cover();
      await expect(lift(page)).toBeVisible();
      await expect(hand(page)).toHaveCount(0);
    }
  });

  await playOn(server, room);
  await expect(ending(page)).toBeVisible();
  await button(page, "Play again").click();
  await expect(lift(page)).toBeVisible();
  expect(await stateOf(server, room)).toMatchObject({ game: 2, names });
});

test("two people and a bot start from the first screen", async ({ page, server }) => {
  await page.goto("/");
  await page.getByRole("link", { name: "Pass and play" }).click();
  await page.getByLabel("Two and a bot").check();
  await page.getByRole("textbox", { name: "Player 1" }).fill("Ana");
  await page.getByRole("textbox", { name: "Player 2" }).fill("João");
  await page.getByRole("radio", { name: "João" }).check();
  await checkScreen(page);
  await button(page, "Start").click();
  await expect(page.getByRole("heading", { name: "Pass to João" })).toBeVisible();
  expect(await stateOf(server, await heldRoom(page))).toMatchObject({
    names: ["Ana", "João", "beginner"],
    number: 1,
    group: { mode: "sequence" },
  });
});
