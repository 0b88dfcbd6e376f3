import { expect, test } from "./support/index.ts";
import { released } from "./support/release.ts";
test("shots", async ({ page, server }) => {
  const g = await server.api<any>("api/groups/import", JSON.parse(released("export.json")));
  await page.goto(`/#/group-link/${g.id}/${g.secret}`);
  await page.getByRole("link", { name: "Your own campaign" }).click();
  await expect(page.getByRole("link", { name: "Edit Fácil" })).toBeVisible();
  await page.screenshot({ path: "/tmp/progress-fx/own-phone.png", fullPage: true });
  await page.setViewportSize({ width: 1100, height: 800 });
  await page.screenshot({ path: "/tmp/progress-fx/own-desk.png" });
  await page.setViewportSize({ width: 390, height: 844 });
  await page.getByRole("link", { name: "Edit Fácil" }).click();
  await expect(page.getByText("Save in the campaign")).toBeVisible();
  await page.screenshot({ path: "/tmp/progress-fx/edit-phone.png" });
});
