import { button, expect } from "../../e2e/support/index.ts";
import { tour, visit } from "./camera.ts";

tour("a group's screens", async ({ page }) => {
  await visit(page, "/scorepad", "group-scorepad-new");
  for (const result of ["We won", "We lost", "We won"]) {
    await expect(button(page, result)).toBeEnabled();
    const saved = page.waitForResponse(/\/games$/);
    await button(page, result).click();
    await saved;
  }
  const group = /#(\/group\/[^/]+)/.exec(page.url())?.[1];
  await visit(page, `${group}/scorepad`, "group-scorepad");
  await visit(page, `${group}`, "group-map");
  for (const part of ["play", "games", "campaign", "settings"])
    await visit(page, `${group}/${part}`, `group-${part}`);
  await visit(page, "/groups", "groups");
  await visit(page, "/group/unknown", "group-not-found");
});
