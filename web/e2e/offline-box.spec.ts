/** Groups and the workshop on the static site, where no server keeps or computes anything. */

import { readFile } from "node:fs/promises";
import { button, expect, hand } from "./support/index.ts";
import { test } from "./support/site.ts";

test("offline, the scorepad outlasts a reload, and its export opens on a server", async ({
  page,
  server,
}) => {
  await page.goto("./#/scorepad");
  await button(page, "We won").click();
  await expect(button(page, "Undo")).toBeVisible();
  await page.reload();
  await expect(page.getByRole("heading", { name: /^Scenario 2/ })).toBeVisible();

  await page.getByRole("link", { name: "Name the players" }).click();
  const download = page.waitForEvent("download");
  await button(page, "Export to a file").click();
  const save = JSON.parse(await readFile(await (await download).path(), "utf8"));
  const { id, secret } = await server.api<{ id: string; secret: string }>(
    "api/groups/import",
    save,
  );
  expect(await server.api(`api/groups/${id}`, undefined, secret)).toMatchObject({
    games: 1,
    modes: { sequence: { number: 2 } },
  });
});

test("offline, a scenario is edited, measured until a cancel, and played", async ({ page }) => {
  await page.goto("./#/workshop");
  await button(page, "New scenario").click();
  await page.getByLabel("At least", { exact: true }).fill("2");
  await expect(page.locator("article[lang=en]")).toContainText("at least 2");
  await expect(page.getByRole("region", { name: "How often it is won" })).toContainText(
    /Good table \d/,
  );
  const editor = page.url();

  await page.goto(`${editor.replace("/edit/", "/report/")}?games=5000`);
  await expect(page.getByText(/^Partner: \d/).first()).toBeAttached();
  await button(page, "Cancel").click();
  await expect(page.getByText("Stopped early")).toBeVisible();

  await page.goto(editor);
  await button(page, "Play it").click();
  await expect(hand(page).getByRole("button")).toHaveCount(6);
});
