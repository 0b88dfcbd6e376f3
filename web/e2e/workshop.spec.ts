import { readFileSync } from "node:fs";
import { readFile } from "node:fs/promises";
import type { Locator, Page } from "@playwright/test";
import { button, checkScreen, expect, test } from "./support/index.ts";

const link = (page: Page, name: string) => page.getByRole("link", { name, exact: true });
const goal = (page: Page, number: number) =>
  page.getByRole("group", { name: `Goal ${number}`, exact: true });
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

/** In canonical words, so that saving it gives the same text. */
const everyKey = readFileSync(new URL("./every-key.toml", import.meta.url), "utf8");

test("a file with every key of format 2 is shown, and outlasts an edit", async ({ page }) => {
  await openFile(page, Buffer.from(everyKey));
  await expect(goal(page, 4)).toBeVisible();
  for (const details of await page.getByRole("button", { name: /^Details of goal/ }).all()) {
    await details.click();
  }
  await tick(page, "Colours held back", "Brown");
  await expect(page.locator(".field-error")).toHaveText(/one colour free/);
  await button(page, "Undo").click();
  const most = goal(page, 2).getByLabel("At most");
  await most.fill("3");
  await expect(goal(page, 2).locator(".field-error")).toHaveText(/no other bound/);
  await most.fill("");
  const least = page.getByRole("group", { name: "Task 1" }).getByLabel("At least").last();
  await least.fill("1.5");
  await expect(least).toHaveAccessibleDescription(/whole number/);
  await checkScreen(page);
  await least.fill("4");
  expect(await saved(page, "Save as a file")).toBe(everyKey);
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
  await goal(page, 1).getByLabel("Who", { exact: true }).selectOption("third");
  await goal(page, 1).getByText("Count only some").click();
  await tick(goal(page, 1), "Rounds", "1");

  const gauge = page.getByRole("region", { name: "How often it is won" });
  await expect(gauge).toContainText(/Newcomers \d+% \(\d+–\d+\).*Good table \d+%.*assumed odds/);

  await button(page, "Add a goal").click();
  await goal(page, 2).getByLabel("Who", { exact: true }).selectOption("first");
  await goal(page, 2).getByLabel("At least").fill("");
  await expect(goal(page, 2).locator(".field-error")).toBeVisible();
  await goal(page, 2).getByLabel("Exactly", { exact: true }).fill("6");
  await expect(page.getByText("Goals 1 and 2 contradict each other")).toBeVisible();
  await expect(gauge).toContainText(/Good table 0%/);
  await button(page, "Remove goal 2").click();
  await page.reload();
  const hopeless = page.locator("tbody", { hasText: /0%.*win every trick/ });
  await hopeless
    .getByRole("button", { name: /^Bring back version/ })
    .first()
    .click();
  await expect(goal(page, 2)).toContainText("win every trick");
  await button(page, "Undo").click();

  await tick(page, "A banana can pay for", "A trump");
  await page.getByRole("group", { name: "The most that may be spent" }).getByLabel("1").check();
  await page.reload();
  await expect(page.locator("article[lang=en]")).toContainText("The third player");
  await expect(page.locator("article[lang=pt-BR]")).toContainText("O terceiro jogador");
  await checkScreen(page);
  const editor = page.url();

  await page.goto(`${editor.replace("/edit/", "/report/")}?games=200`);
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

test("a draft is made easier by a change that was measured, and can be undone", async ({
  page,
}) => {
  await openFile(
    page,
    Buffer.from(
      quickScenario("Mine")
        .replace("rounds = 1", "rounds = [1, 2]")
        .replace("exactly = 1", "exactly = 2"),
    ),
  );
  const sentences = page.locator("article[lang=en]");
  await expect(sentences).toContainText("third player");
  const before = await sentences.innerText();
  await button(page, "Make it easier").click();
  await page.getByRole("radio", { name: "Newcomers" }).check();
  await expect(page.getByText("The search has ended.")).toBeVisible();
  await checkScreen(page);
  const [now = 100, then = 0] = (await page.locator("dialog .meter strong").allInnerTexts()).map(
    Number.parseFloat,
  );
  expect(then).toBeGreaterThan(now);
  await button(page, "Use it").first().click();
  await expect(sentences).not.toHaveText(before, { useInnerText: true });
  await expect(page.getByLabel("Name in English")).toHaveValue("Mine");
  await button(page, "Undo").click();
  await expect(sentences).toHaveText(before, { useInnerText: true });
});

test("the form reaches every key of format 1, from a file as Notepad saves it", async ({
  page,
}) => {
  await openFile(page, Buffer.from('format = 1\nname = "x"\n[[goal]]\nwho = "frist"\n'));
  await expect(page.getByRole("alert")).toContainText(/4.*first/);

  const notepad = '\uFEFFformat = 1\r\nname = "Tudo"\r\n[[goal]]\r\nwho = "First"\r\nat_least = 1';
  await openFile(page, Buffer.from(notepad, "utf16le"));
  await page.getByLabel("Story in English").fill('Two\n"lines"');
  await goal(page, 1).getByLabel("What counts").selectOption("monkeys");
  await goal(page, 1).getByLabel("At most").fill("9");
  await page.getByText("Bids, order and more").click();
  await goal(page, 1).getByLabel("Exactly what they bid").check();
  await page.getByText("Compare", { exact: true }).click();
  await page.getByLabel("More than", { exact: true }).selectOption("Certain players");
  await tick(goal(page, 1), "More than whom", "Third");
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

  const lines = (await saved(page, "Save as a file")).split("\n").filter(Boolean);
  const traits = ["open", "open_colours", "blind", "deaf", "mute", "box"];
  // biome-ignore format: a section a line
  expect(lines).toEqual([
    "format = 1", 'name = "Tudo"', 'story = "Two\\n\\"lines\\""',
    "[bananas]", 'uses = ["show"]',
    "[table]", ...traits.map((key) => `${key} = ["second"]`), "signals = true", "inverted = true",
    "[odds]", "back = 50", "standing = 20", "side = 0.05", "upside-down = 8",
    "[[goal]]", 'who = "first"', 'count = "monkeys"', 'colour = ["grey"]', 'pose = ["upside-down"]',
    "trump = false", 'exactly = "bid"', "at_least = 1", "at_most = 9", 
    'more_than = ["second", "third"]',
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

  await page.goto(`${editor.replace("/edit/", "/report/")}?games=5000&against=5`);
  await staysText(page);
  // Minutes of work for the one core that reports may use. Cancelling keeps what it has.
  const rates = card(page, "How often it is won");
  await expect(rates).toContainText(/Random: \d/);
  await button(page, "Cancel").click();
  await expect(page.getByText("Stopped early")).toBeVisible();
  await expect(rates).toContainText(/Random: \d/);
  await expect(button(page, "Start again")).toBeVisible();
  expect(await saved(page, "Save CSV")).toMatch(/\r\n2,"'=1\+1;'@a <img/);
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

test("a house rule stays text, and takes its scenario from the screen to the scorepad", async ({
  page,
}) => {
  const rule = "Sing <img src=x> {{name}}";
  await page.goto("/#/workshop");
  await button(page, "New scenario").click();
  await button(page, "Remove goal 1").click();
  await expect(page.locator(".field-error")).toHaveText("Add a goal, a task or a house rule.");
  await button(page, "Pick a task").click();
  await page.getByRole("dialog").locator(".examples button").first().click();
  await button(page, "Add a house rule").click();
  await page.getByRole("textbox", { name: "House rule 1" }).fill(rule);
  await page.getByRole("group", { name: "The most that may be spent" }).getByLabel("3").check();
  await expect(page.getByText("Bots cannot follow house rules")).toBeVisible();
  await button(page, "Keep score").first().click();
  await button(page, "Add it").click();
  await expect(link(page, "Open the scorepad")).toBeVisible();

  await page.goto("/");
  await button(page, "Play now").click();
  await expect(page.getByText("only people can referee")).toBeVisible();
  await button(page, "Open the scorepad").click();
  await page.getByRole("group", { name: "Bananas spent" }).getByLabel("3").check();
  await expect(page.getByText(rule)).toBeVisible();
  await expect(page.locator("img[src=x]")).toHaveCount(0);
  await button(page, "We lost").click();
  await expect(page.getByRole("group", { name: "Bananas spent" }).getByRole("radio")).toHaveCount(
    2,
  );
});
