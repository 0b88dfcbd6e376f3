import { readFile } from "node:fs/promises";
import type { Locator, Page } from "@playwright/test";
import { button, checkScreen, expect, playGame, test } from "./support/index.ts";

const link = (page: Page, name: string) => page.getByRole("link", { name, exact: true });
const goal = (page: Page, number: number) => page.getByRole("group", { name: `Goal ${number}` });
const card = (page: Page, title: string) =>
  page.locator("section", { has: page.getByRole("heading", { name: title, exact: true }) });

const tick = (within: Locator | Page, group: string, name: string) =>
  within.getByRole("group", { name: group }).getByRole("checkbox", { name }).check();

async function saved(page: Page, name: string): Promise<string> {
  const [download] = await Promise.all([page.waitForEvent("download"), button(page, name).click()]);
  return readFile(await download.path(), "utf8");
}

async function openFile(page: Page, buffer: Buffer): Promise<void> {
  await page.goto("/#/workshop");
  const file = { name: "mine.toml", mimeType: "text/plain", buffer };
  await page.locator("input[type=file]").setInputFiles(file);
}

/** Only its first round matters, so that the bots have little to prepare. */
const quickScenario = (name: string) =>
  `format = 1\nname = '${name}'\nstory = '${name}'\n[[goal]]\nwho = "third"\nrounds = 1\nexactly = 1\n`;

test("the form offers a goal's step and the colours held back, and keeps a file's", async ({
  page,
}) => {
  await page.goto("/#/workshop");
  await button(page, "New scenario").click();
  await page.getByText("Rules for leading").click();
  for (const colour of ["Brown", "White", "Grey"]) await tick(page, "Colours held back", colour);
  await expect(page.locator(".field-error")).toHaveText(/one colour free/);
  await button(page, "Undo").click();
  await page.getByText("Reach it in order").click();
  await page.getByRole("group", { name: "Step" }).getByLabel("2").check();
  await page.getByLabel("At most").fill("3");
  await expect(goal(page, 1).locator(".field-error")).toHaveText(/no other bound/);
  await checkScreen(page);
  await page.getByLabel("At most").fill("");
  const file = await saved(page, "Save as a file");
  expect(file).toMatch(/format = 2.*no_lead = \["brown", "white"].*order = 2/s);

  await openFile(page, Buffer.from(file.replace('["brown", "white"]', '"grey"')));
  await page.getByLabel("At least", { exact: true }).fill("2");
  await expect(page.getByRole("checkbox", { name: "Grey" })).toBeChecked();
  expect(await saved(page, "Save as a file")).toMatch(/no_lead = \["grey"].*order = 2/s);
});

test("a scenario is built in the form, measured, played, saved and opened again unchanged", async ({
  page,
  newDevice,
}) => {
  await page.goto("/#/workshop");
  await button(page, "New scenario").click();
  await page.getByLabel("Name in English").fill("Quick start");
  await page.getByText("Translate into Portuguese").click();
  await page.getByLabel("Name in Portuguese").fill("Começo rápido");
  await goal(page, 1).getByLabel("Who").selectOption("third");
  await goal(page, 1).getByText("Count only some").click();
  await tick(goal(page, 1), "Rounds", "1");

  await button(page, "Add a goal").click();
  await goal(page, 2).getByLabel("Who").selectOption("first");
  await goal(page, 2).getByLabel("At least").fill("");
  await expect(goal(page, 2).locator(".field-error")).toBeVisible();
  await goal(page, 2).getByLabel("Exactly", { exact: true }).fill("6");
  await expect(page.getByText("Goals 1 and 2 contradict each other")).toBeVisible();
  await button(page, "Remove goal 2").click();
  await button(page, "Undo").click();
  await expect(goal(page, 2).getByLabel("Exactly", { exact: true })).toHaveValue("6");
  await button(page, "Remove goal 2").click();

  await tick(page, "A banana can pay for", "A trump");
  await page.getByRole("group", { name: "The most that may be spent" }).getByLabel("1").check();
  await page.reload();
  await expect(page.locator("article[lang=en]")).toContainText("The third player");
  await expect(page.locator("article[lang=pt-BR]")).toContainText("O terceiro jogador");
  await checkScreen(page);
  const editor = page.url();

  await link(page, "Report").click();
  await expect(page.getByText("The report is complete.")).toBeVisible({ timeout: 120_000 });
  const rates = card(page, "How often it is won").getByRole("listitem");
  const panel = [/^Random: \d/, /^Beginner: \d/, /^Partner: \d/, /^Team: \d/, /^Ceiling: \d/];
  await expect(rates).toHaveText([...panel, ...panel]);
  await expect(card(page, "Which goal fails, and when")).toContainText("in 100% of the losses");
  await expect(card(page, "How much each seat matters").getByRole("listitem")).toHaveCount(6);
  await expect(
    card(page, "How often it is won").locator("svg rect, svg path").first(),
  ).toBeVisible();
  await checkScreen(page);
  await page
    .getByRole("button", { name: /^Replay game/ })
    .first()
    .click();
  await expect(page).toHaveURL(/#\/replay\//);
  await expect(page.getByText("Quick start").first()).toBeVisible();

  await page.goto(editor);
  await button(page, "Play it").click();
  await playGame(page);

  await page.goto(editor);
  const file = await saved(page, "Save as a file");
  expect(file).toBe(`format = 1
name = { en = "Quick start", pt-BR = "Começo rápido" }

[bananas]
uses = ["trump"]
limit = 1

[[goal]]
who = "third"
count = "tricks"
rounds = [1]
at_least = 1
`);
  const other = await newDevice();
  await openFile(other, Buffer.from(file));
  await expect(other.getByLabel("Name in Portuguese")).toHaveValue("Começo rápido");
  expect(await saved(other, "Save as a file")).toBe(file);
});

test("the form reaches every key of the format, from a file as Notepad saves it", async ({
  page,
}) => {
  await openFile(page, Buffer.from('format = 1\nname = "x"\n[[goal]]\nwho = "frist"\n'));
  await expect(page.getByRole("alert")).toContainText(/4.*first/);

  const notepad = '\uFEFFformat = 1\r\nname = "Tudo"\r\n[[goal]]\r\nwho = "First"\r\nat_least = 1';
  await openFile(page, Buffer.from(notepad, "utf16le"));
  await page.getByLabel("Story in English").fill('Two\n"lines"');
  await goal(page, 1).getByLabel("What counts").selectOption("monkeys");
  await goal(page, 1).getByLabel("At most").fill("9");
  await goal(page, 1).getByLabel("Exactly what they bid").check();
  await tick(goal(page, 1), "More than", "Second");
  await tick(goal(page, 1), "Fewer than", "Third");
  await goal(page, 1).getByText("Count only some").click();
  await tick(goal(page, 1), "Colours", "Grey");
  await tick(goal(page, 1), "Poses", "Upside-down");
  await goal(page, 1).getByRole("radio", { name: "No" }).check();
  await tick(page, "A banana can pay for", "Showing a hand");
  await page.getByLabel("Signals: players").check();
  await page.getByLabel("The order of the poses").check();
  await page.getByText("Rules for single players").click();
  for (const rule of ["Open hand", "Open colours", "Mizaru", "Kikazaru", "Iwazaru", "The box"]) {
    await tick(page, rule, "Second");
  }
  await page.getByLabel("This scenario has odds of its own").check();
  const side = page.getByRole("spinbutton", { name: "On its side" });
  await side.clear();
  await side.pressSequentially("0.05");
  await checkScreen(page);

  const lines = (await saved(page, "Save as a file")).split("\n").filter(Boolean);
  const traits = ["open", "open_colours", "blind", "deaf", "mute", "box"];
  // biome-ignore format: a section a line
  expect(lines).toEqual([
    "format = 1", 'name = "Tudo"', 'story = "Two\\n\\"lines\\""',
    "[bananas]", 'uses = ["show"]',
    "[table]", ...traits.map((key) => `${key} = ["second"]`), "signals = true", "inverted = true",
    "[odds]", "back = 50", "standing = 20", "side = 0.05", "upside-down = 8",
    "[[goal]]", 'who = "first"', 'count = "monkeys"', 'colour = ["grey"]', 'pose = ["upside-down"]',
    "trump = false", 'exactly = "bid"', "at_least = 1", "at_most = 9", 'more_than = "second"',
    'fewer_than = "third"',
  ]);
});

test("a name stays text in a link, a campaign, print and a spreadsheet", async ({
  page,
  newDevice,
}) => {
  const name = "=1+1;@a <img src=x> {{name}} $t(common:home)";
  const staysText = async (shown: Page) => {
    await expect(shown.getByRole("heading", { name }).first()).toBeVisible();
    await expect(shown.locator("img")).toHaveCount(0);
  };
  await openFile(page, Buffer.from(quickScenario(name)));
  await staysText(page);
  const editor = page.url();

  await button(page, "Share a link").click();
  const shared = await page.getByLabel("Link to this scenario").inputValue();
  await button(page, "Close").click();
  const friend = await newDevice();
  await friend.goto(shared);
  await staysText(friend);
  await checkScreen(friend);
  await friend.goto(shared.slice(0, -16));
  await expect(friend.getByRole("alert")).toContainText("cut short");

  await button(page, "Add to a campaign").click();
  await button(page, "Add it").click();
  await expect(page.getByText("It is scenario 1 in the campaign")).toBeVisible();
  await button(page, "Close").click();

  await link(page, "Print a card").click();
  await staysText(page);
  await checkScreen(page);
  await page.goto("/#/workshop");
  await expect(button(page, `Delete ${name}`)).toBeVisible();
  await checkScreen(page);
  await link(page, "Print a booklet").click();
  await expect(page.getByRole("article").nth(4)).toBeVisible();
  await page.getByLabel("Campaign").selectOption({ index: 1 });
  await expect(page.getByRole("article")).toHaveCount(1);
  await checkScreen(page);
  await page.emulateMedia({ media: "print" });
  await staysText(page);
  await expect(button(page, "Print")).toBeHidden();
  await page.emulateMedia({ media: null });

  await page.goto(`${editor.replace("/edit/", "/report/")}?games=200`);
  await staysText(page);
  await expect(page.getByText("The report is complete.")).toBeVisible({ timeout: 120_000 });
  const rows = (await saved(page, "Save CSV")).trimEnd().split("\r\n").slice(1);
  expect(rows.length).toBeGreaterThan(20);
  for (const row of rows) expect(row).toMatch(/^1,"'=1\+1;'@a <img/);
});

test("counted rolls reach the group's reports and games", async ({ page }) => {
  await page.goto("/#/odds");
  await page.getByRole("button", { name: /^On its back/ }).click({ clickCount: 3 });
  await page.getByRole("button", { name: /^Standing/ }).click({ clickCount: 2 });
  await button(page, "Undo").click();
  await page.reload();
  await expect(page.getByText("On its back: 75.0% (30.1 to 95.4)")).toBeAttached();
  await button(page, "Use for my group").click();
  await expect(page.getByText("plays with the odds from 4 counted rolls")).toBeVisible();
  await checkScreen(page);

  await openFile(page, Buffer.from(quickScenario("Counted")));
  await link(page, "Report").click();
  await expect(page.getByText("The odds of a roll: on its back 75%, standing 25%")).toBeVisible();
  await page.getByLabel("Compare with").selectOption("The same with the assumed odds");
  await expect(card(page, "What this version changes")).toContainText(/Random: [-+]?\d/);

  await page.goto("/");
  const opened = page.waitForResponse((response) => response.url().endsWith("/api/rooms"));
  await button(page, "Play now").click();
  const { code } = await (await opened).json();
  await expect(page).toHaveURL(new RegExp(code));
  const { view } = await (await page.request.get(`/api/rooms/${code}`)).json();
  expect(view.scenario.odds).toEqual({ back: 3, standing: 1, side: 0, "upside-down": 0 });
});

test("a long report can be cancelled, and keeps what it has", async ({ page }) => {
  // Minutes of work for the one core that reports may use.
  await page.goto("/#/workshop/report/5?games=5000&against=4");
  const rates = card(page, "How often it is won");
  await expect(rates).toContainText(/Random: \d/);
  await button(page, "Cancel").click();
  await expect(page.getByText("Stopped early")).toBeVisible();
  await expect(rates).toContainText(/Random: \d/);
  await expect(button(page, "Start again")).toBeVisible();
});
