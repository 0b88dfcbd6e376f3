import { readFile } from "node:fs/promises";
import type { Page } from "@playwright/test";
import { button, checkScreen, ending, expect, playGame, test } from "./support/index.ts";

const link = (page: Page, name: string | RegExp) => page.getByRole("link", { name });
const radio = (page: Page, name: string) => page.getByRole("radio", { name, exact: true });
const figure = (page: Page, label: string) => page.locator(`.standing dt:text-is("${label}") + dd`);

const openMenu = (page: Page) => button(page, "More for this group").click();

async function fromMenu(page: Page, name: string): Promise<void> {
  await openMenu(page);
  await link(page, name).click();
}

const scenarioFile = (name: string, body: string) => ({
  name: `${name}.toml`,
  mimeType: "application/toml",
  buffer: Buffer.from(`format = 1\r\nname = "${name.slice(2)}"\r\n${body}\r\n`, "latin1"),
});

/** Their results do not depend on the deal, so a test can win and lose at will. */
const sure = scenarioFile(
  "1-Fácil",
  'bananas = { uses = ["trump"] }\r\ngoal = [{ who = "team", at_least = 6 }]',
);
const hopeless = scenarioFile("2-Hopeless", 'goal = [{ who = "team", at_most = 5 }]');

async function newGroupWithOwnCampaign(page: Page): Promise<void> {
  await page.goto("/#/groups");
  await page.getByLabel("Group’s name").fill("<b>Lima</b> 🐒");
  await button(page, "Create group").click();
  await fromMenu(page, "Your own campaign");
  await expect(page.getByText("No scenarios yet.")).toBeVisible();
  await page.locator("input[type=file]").setInputFiles([sure, hopeless]);
  await expect(radio(page, "Our own")).toBeChecked();
}

/** Presses a radio button that is a setting of the group, and waits until it is saved. */
async function choose(page: Page, name: string): Promise<void> {
  const saved = page.waitForResponse((response) => response.request().method() === "PATCH");
  await radio(page, name).click();
  await saved;
}

test("a group wins, loses, and finds the same progress after a restart", async ({
  page,
  server,
}) => {
  await newGroupWithOwnCampaign(page);
  await checkScreen(page);
  await link(page, "Back").click();
  const map = page.url();
  await link(page, "Play Scenario 1").click();
  await radio(page, "Me").click();
  await checkScreen(page);
  await button(page, "Play with two bots").click();
  await playGame(page);
  await expect(ending(page)).toHaveText(/^You won/);
  await button(page, "Next scenario").click();
  await button(page, "Stop here").click();
  await expect(ending(page)).toHaveText(/^You lost/);

  await server.restart();
  await page.goto(map);
  await page.reload();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("<b>Lima</b> 🐒");
  await expect(link(page, "1 Fácil 1 win Passed")).toBeVisible();
  await expect(link(page, "2 Hopeless 1 loss We are here")).toBeVisible();
  await openMenu(page);
  await expect(figure(page, "Best run")).toHaveText("1");

  await link(page, "Past games").click();
  await expect(page.getByRole("listitem")).toHaveText([/^Lost2\. Hopeless/, /^Won1\. Fácil/]);
  await checkScreen(page);
  await button(page, "Replay game 2").click();
  await button(page, "Review").click();
  await expect(page.getByRole("dialog", { name: "Review" })).toBeVisible();
});

test("the scorepad keeps points and bananas, and undoes a wrong tap", async ({ page }) => {
  await newGroupWithOwnCampaign(page);
  await page.goto("/#/scorepad");
  await choose(page, "For points");
  await button(page, "Player 2").click();
  await expect(page.getByText("Player 2 goes first.")).toBeVisible();

  await button(page, "We lost").dblclick();
  await expect(figure(page, "Points")).toHaveText("2");
  await button(page, "Undo").click();
  await expect(figure(page, "Points")).toHaveText("3");
  await expect(button(page, "Undo")).toBeHidden();

  await expect(button(page, "We won")).toBeEnabled();
  await radio(page, "2").click();
  await radio(page, "Player 3").click();
  await button(page, "We won").click();
  await expect(figure(page, "Points")).toHaveText("5");

  await page.reload();
  await expect(page.getByRole("heading", { name: "Scenario 2: Hopeless" })).toBeVisible();
  await expect(figure(page, "Bananas").getByRole("img")).toHaveAccessibleName("2 bananas");
  await expect(page.getByText("Player 3 goes first.")).toBeVisible();
  await checkScreen(page);
});

test("the scorepad keeps its way to play, and a double tap or a start over misleads nobody", async ({
  page,
}) => {
  await page.goto("/#/campaign");
  await link(page, "Play Scenario 1").click();
  await link(page, "With the real box").click();
  await choose(page, "For points");
  await button(page, "We won").click();
  await expect(figure(page, "Points")).toHaveText("7");
  await button(page, "Player 2").click({ trial: true });
  await expect(page.getByText("goes first.")).toBeHidden();

  await page.reload();
  await expect(figure(page, "Points")).toHaveText("7");
  await button(page, "Player 2").dblclick();
  await expect(page.getByText("Player 2 goes first.")).toBeVisible();
  await button(page, "Change who starts").click();
  await button(page, "Player 3").click();
  await expect(page.getByText("Player 3 goes first.")).toBeVisible();

  await link(page, "Back").click();
  await openMenu(page);
  await button(page, "Start over").click();
  await page
    .getByRole("dialog", { name: /^Start over/ })
    .getByRole("button", { name: "Start over" })
    .click();
  await fromMenu(page, "Scorepad");
  await expect(figure(page, "Points")).toHaveText("3");
  await expect(button(page, "Undo")).toBeHidden();
});

test("own scenarios are moved, edited and replaced, and a win stays with its own", async ({
  page,
}) => {
  await newGroupWithOwnCampaign(page);
  const own = page.url();
  await page.goto("/#/scorepad");
  await button(page, "We won").click();
  await expect(button(page, "Undo")).toBeVisible();

  await page.goto(own);
  await button(page, "Move Fácil down").click();
  await expect(page.getByRole("listitem")).toHaveText([/^1\. Hopeless/, /^2\. Fácil/]);
  await expect(button(page, "Move Fácil down")).toBeFocused();
  await link(page, "Edit Fácil").click();
  await page.getByRole("textbox", { name: /^Name/ }).first().fill("Easy");
  await checkScreen(page);
  await button(page, "Save in the campaign").click();
  await page.getByRole("button", { name: /^File .*hopeless/i }).click();
  const mended = scenarioFile("x-Mended", 'goal = [{ who = "team", at_least = 5 }]');
  await page.locator("dialog input[type=file]").setInputFiles(mended);
  await expect(page.getByRole("listitem")).toHaveText([/^1\. Mended/, /^2\. Easy/]);
  await checkScreen(page);

  await link(page, "Go to the map").click();
  await expect(link(page, "1 Mended We are here")).toBeVisible();
  await link(page, "2 Easy 1 win Passed").click();
  await button(page, "Play with two bots").click();
  await playGame(page);
  await expect(button(page, "Play again")).toBeVisible();
  await expect(button(page, "Next scenario")).toBeHidden();
});

test("a past game opens, and a practice game is listed as one", async ({ page }) => {
  await page.goto("/");
  await button(page, "Play now").click();
  await playGame(page);
  await page.goto("/#/campaign");
  await fromMenu(page, "Past games");
  await expect(page.getByRole("listitem")).toHaveText([/In sequence/]);
  await button(page, "Replay game 1").click();
  await button(page, "Try from here").click();
  await playGame(page);
  await page.goto("/#/replay");
  await expect(page.locator(".recent-game strong")).toHaveText([/^Practice: /, /^(?!Practice)/]);
});

test("a group travels by file and by link, and an import replaces nothing", async ({
  page,
  newDevice,
}) => {
  await page.goto("/#/scorepad");
  await button(page, "We won").click();
  await expect(button(page, "Undo")).toBeVisible();
  await link(page, "Back").click();
  await expect(link(page, "Play Scenario 2")).toBeVisible();
  await checkScreen(page);

  await fromMenu(page, "Group settings");
  const download = page.waitForEvent("download");
  await button(page, "Export to a file").click();
  const saved = await readFile(await (await download).path());
  const invitation = await page.getByLabel("Link for another device").inputValue();
  await checkScreen(page);

  await page.goto("/#/groups");
  await expect(button(page, "Import a group")).toBeVisible();
  const bring = (buffer: Buffer) =>
    page.locator("input[type=file]").setInputFiles({ name: "a.json", mimeType: "", buffer });
  await bring(Buffer.from(saved.toString().replace('"format":2', '"format":99')));
  await expect(page.getByRole("alert")).toContainText("newer Sambiki");
  await bring(saved);
  await expect(link(page, "Play Scenario 2")).toBeVisible();
  await fromMenu(page, "Change group");
  await expect(page.getByRole("listitem")).toHaveText([/^Our team \(2\).*1 game/, /^Our team/]);
  await checkScreen(page);

  const phone = await newDevice();
  await phone.goto(invitation.replace("group-link", "group").replace(/\/\w+$/, ""));
  await expect(phone.getByRole("heading", { name: "Group not found" })).toBeVisible();
  await phone.goto(invitation);
  await expect(link(phone, "Play Scenario 2")).toBeVisible();
});
