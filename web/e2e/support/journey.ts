/** Groups that stand somewhere on a campaign's road, made through the documented routes. */

import type { Page } from "@playwright/test";
import type { Server } from "./server.ts";

export interface TestGroup {
  id: string;
  secret: string;
}

/** A group that has won the first `wins` scenarios on its scorepad. */
export async function groupAfter(server: Server, wins: number, name = "Lima"): Promise<TestGroup> {
  const { id, secret } = await server.api<TestGroup>("/api/groups", { name });
  for (let scenario = 1; scenario <= wins; scenario++) {
    const entry = {
      key: `win-${scenario}`,
      mode: "sequence",
      scenario,
      won: true,
      bananas_spent: 0,
    };
    await server.api(`/api/groups/${id}/games`, entry, secret);
  }
  return { id, secret };
}

export async function openMap(page: Page, { id, secret }: TestGroup): Promise<void> {
  await page.goto(`/#/group-link/${id}/${secret}`);
  await page.locator(".map").waitFor();
}

/** A group whose own campaign is two scenarios that cannot be lost, in a chapter each. */
export async function groupWithChapters(server: Server): Promise<TestGroup> {
  const group = await groupAfter(server, 0, "<b>Lima</b>");
  const sure = (name: string) => ({
    name: `${name}.toml`,
    text: `format = 1\nname = "${name}"\ngoal = [{ who = "team", at_least = 6 }]`,
  });
  const text = `format = 1\nname = "Ours"\nchapter = [
    { title = "Up <i>high</i>", story = "Snow.", art = "summit", starts_at = 1 },
    { title = "Down low", art = "kikazaru", starts_at = 2 }]`;
  const path = `/api/groups/${group.id}`;
  const files = [sure("1-a"), sure("2-b"), { name: "campaign.toml", text }];
  await server.api(`${path}/campaign`, { files }, group.secret, "PUT");
  await server.api(path, { plays_own: true }, group.secret, "PATCH");
  return group;
}
