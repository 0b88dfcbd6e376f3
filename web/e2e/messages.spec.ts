import type { Page } from "@playwright/test";
import { button, checkScreen, expect, playOn, seatedRoom, test } from "./support/index.ts";

test("the editor says what is wrong at the field, in the form's words", async ({ page }) => {
  await page.goto("/#/workshop");
  await button(page, "New scenario").click();
  await page.getByLabel("This scenario has odds of its own").check();
  await page.getByText("Translate into Portuguese").click();
  const mistakes = [
    ["Name in English", "", "Give the scenario a name.", "Mine"],
    ["Name in Portuguese", "x".repeat(201), "Shorten the name to 200 characters or fewer.", ""],
    ["Story in English", "x".repeat(4001), /^Shorten the story to 4000/, ""],
    ["Story in English", "x".repeat(70_000), /^There is too much text/, ""],
    ["At most", "1.5", "At most: Type a whole number, such as 2.", ""],
    ["At least", "-1", "At least: Type a number from 0 to 1000.", "1"],
    ["Standing", "", "Standing: Type a number, 0 or more.", "20"],
    ["On its side", "-3", "On its side: Type a number, 0 or more.", "22"],
  ] as const;
  for (const [label, wrong, says, right] of mistakes) {
    const field = page.getByLabel(label).and(page.locator(":not([type=checkbox])"));
    await field.fill(wrong);
    await expect(field).toHaveAccessibleDescription(says);
    await expect(page.locator("[aria-invalid=true]")).toHaveCount(1);
    await expect(page.getByRole("alert")).not.toContainText(/line \d|_|key|KiB/);
    await field.fill(right);
    await expect(page.getByRole("alert")).toHaveCount(0);
  }

  const most = page.getByLabel("At most");
  await most.pressSequentially("2e");
  await expect(most).toHaveAccessibleDescription(/not a number/);
  await most.fill("2.5");
  const sentence = "Goal 1, At most: Type a whole number, such as 2.";
  await button(page, "Play it").click();
  await expect(page.getByRole("alert")).toContainText([sentence, sentence]);
  await checkScreen(page);
  await button(page, "Show me").first().click();
  await expect(most).toBeFocused();
  await page.getByRole("link", { name: "Report", exact: true }).click();
  await expect(page.getByRole("alert")).toContainText(
    `needs mending in the editor first.${sentence}`,
  );
  await page.goBack();
  await button(page, "Share a link").click();
  await expect(page.getByRole("dialog")).toContainText(sentence);

  await page.goto("/#/odds");
  await page.locator("summary").click();
  const count = page.getByRole("spinbutton", { name: "Standing" });
  await count.fill("2.5");
  await expect(count).toHaveAccessibleDescription("Standing: Type a whole number, such as 2.");
});

async function expectRefusal(page: Page, name: string, contents: Buffer | string, says: string) {
  const file = { name, mimeType: "", buffer: Buffer.from(contents) };
  await page.locator("input[type=file]").setInputFiles(file);
  await expect(page.getByRole("alert")).toContainText(`${name} could not be opened. ${says}`);
}

test("a file of the wrong kind or size is refused in a player's words", async ({
  page,
  server,
}) => {
  const { record } = await playOn(server, await seatedRoom(server, ["Ana", "Bia", "Caio"]));
  const photo = Buffer.from("\x89PNG\r\n\x1a\n\0\0\0\rIHDR", "latin1");
  const scenario = Buffer.from('\uFEFFformat = 1\r\nname = "x"\r\n[[goal]]\r\n', "utf16le");
  const group = JSON.stringify({ format: 1, kind: "sambiki-group", games: [{ record }] });

  await page.goto("/#/workshop");
  await expectRefusal(page, "photo.png", photo, "It is not a scenario.");
  await expectRefusal(page, "list.txt", "milk, eggs", "It is not a scenario.");
  await expectRefusal(page, "empty.toml", "", "It is empty.");
  await expectRefusal(page, "film.mov", Buffer.alloc(70_000), "It is too big to be a scenario");
  await expectRefusal(page, "game.json", JSON.stringify(record), "It is a saved game");
  await expectRefusal(page, "campaign.toml", "[[chapter]]\n", "It lists a campaign’s chapters");
  await expectRefusal(page, "mine.toml", scenario, "line 3");

  await page.goto("/#/replay");
  await expect(page.getByRole("heading", { name: "Replays" })).toBeVisible();
  await expectRefusal(page, "photo.png", photo, "It is not a saved game.");
  await expectRefusal(page, "film.mov", Buffer.alloc(300_000), "It is too big to be a saved game");
  await expectRefusal(page, "mine.toml", scenario, "It is a scenario");
  await expectRefusal(page, "ours.json", group, "It is an exported group");

  await page.goto("/#/groups");
  await expect(button(page, "Import a group")).toBeVisible();
  await expectRefusal(page, "photo.png", photo, "It is not an exported group.");
  await expectRefusal(page, "game.json", JSON.stringify(record), "It is a saved game");
  await expectRefusal(page, "empty.json", "", "It is empty.");

  await page.getByRole("textbox").first().fill("Lima");
  await page.keyboard.press("Enter");
  await expect(page).toHaveURL(/#\/group\//);
  await page.goto(`${page.url()}/campaign`);
  await expect(page.getByRole("heading", { name: "Your own campaign" })).toBeVisible();
  await expectRefusal(page, "ours.json", group, "It is an exported group");
  await expectRefusal(page, "photo.toml", photo, "It is not a scenario.");
  await expectRefusal(page, "long.toml", Buffer.alloc(70_000), "It is too big to be a scenario");
});
