import type { Page } from "@playwright/test";
import {
  awaitTurn,
  button,
  checkScreen,
  expect,
  playGame,
  playOn,
  seatedRoom,
  test,
} from "./support/index.ts";

const link = (page: Page, name: string) => page.getByRole("link", { name, exact: true });

test("Back closes a dialog, and otherwise leaves in one press", async ({ page }) => {
  const dialog = page.getByRole("dialog");
  await page.goto("/#/scenarios");
  const list = page.url();
  await page.locator(".scenario").first().click();
  await dialog.locator(".button-primary").click();
  await awaitTurn(page);
  const game = page.url();

  for (const _ of ["once", "again"]) {
    await button(page, "Settings").click();
    await expect(dialog).toBeVisible();
    await page.goBack();
    await expect(dialog).toHaveCount(0);
    await expect(page).toHaveURL(game);
  }
  await button(page, "Settings").click();
  await button(page, "Close").click();
  await button(page, "Settings").click();
  await page.keyboard.press("Escape");
  await page.reload();
  await awaitTurn(page);
  await page.goBack();
  await expect(page).toHaveURL(list);
  await page.goForward();
  await expect(page).toHaveURL(game);
});

test("a replay keeps its place through Back, a dialog and a reload", async ({ page, server }) => {
  const { game_id } = await playOn(server, await seatedRoom(server, ["Ana", "Bia", "Caio"]));
  await page.goto(`/#/replay/${game_id}`);
  const slider = page.getByRole("slider", { name: "Step" });
  const review = page.locator(".replay-top").getByRole("button");
  await review.click();
  await button(page, "Close").click();
  await page.getByLabel("See it as").selectOption({ label: "Bia" });
  await slider.fill("7");
  const expectPlace = async () => {
    await expect(page.getByRole("dialog")).toHaveCount(0);
    await expect(slider).toHaveValue("7");
    await expect(page.getByLabel("See it as")).toHaveValue("1");
  };

  await review.click();
  await page.goBack();
  await expectPlace();
  await page.reload();
  await expectPlace();
  for (const back of [() => page.goBack(), () => link(page, "Back to the replay").click()]) {
    await button(page, "Try from here").click();
    await awaitTurn(page);
    await back();
    await expectPlace();
  }
});

test("Play it and a report's replay lead back to the workshop", async ({ page }) => {
  await page.goto("/#/workshop");
  await button(page, "New scenario").click();
  await page.getByLabel("Who", { exact: true }).selectOption("third");
  await page.getByText("Count only some").click();
  await page.getByRole("group", { name: "Rounds" }).getByRole("checkbox", { name: "1" }).check();
  const editor = page.url();

  await button(page, "Play it").click();
  await awaitTurn(page);
  await page.reload();
  await expect(link(page, "Back to the workshop")).toBeVisible();
  await playGame(page);
  await checkScreen(page);
  await link(page, "Replay").click();
  await link(page, "Back").click();
  await page.locator(".end").getByRole("link", { name: "Back to the workshop" }).click();
  await expect(page).toHaveURL(editor);

  await page.goto(`${editor.replace("/edit/", "/report/")}?games=200&seed=3`);
  const report = page.url();
  await page
    .getByRole("button", { name: /^Replay game/ })
    .first()
    .click({ timeout: 120_000 });
  await button(page, "Next step").click();
  await link(page, "Back").click();
  await expect(page).toHaveURL(report);
});
