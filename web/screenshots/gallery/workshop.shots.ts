import { button } from "../../e2e/support/index.ts";
import { photograph, tour, visit } from "./camera.ts";

tour("the workshop", async ({ page }) => {
  await visit(page, "/workshop", "workshop");
  await page.getByLabel("Scenario", { exact: true }).selectOption({ index: 4 });
  await button(page, "Edit a copy").click();
  await button(page, "Add a goal").waitFor();
  await photograph(page, "workshop-editor");
  await button(page, "Share a link").click();
  const link = page.getByRole("dialog").getByRole("textbox");
  await link.waitFor();
  await photograph(page, "workshop-share");
  await visit(page, new URL(await link.inputValue()).hash.slice(1), "workshop-shared");
  await visit(page, "/workshop/card/5", "workshop-card");
  await visit(page, "/booklet", "workshop-booklet");
  await visit(page, "/odds", "workshop-odds");
});

tour("a report", async ({ page }) => {
  await page.goto("/#/workshop/report/5");
  await page.getByText("The report is complete.").waitFor({ timeout: 600_000 });
  await photograph(page, "workshop-report");
});
