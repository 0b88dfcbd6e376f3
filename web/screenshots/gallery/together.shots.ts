import { button, hand, playOn, seatedRoom, sitAt } from "../../e2e/support/index.ts";
import { photograph, tour, visit } from "./camera.ts";

const names = ["Ana", "João", "Vovó Maria 🐒"];

tour("opening and joining a room", async ({ page, server }) => {
  await visit(page, "/together", "together-host");
  await page.getByLabel("Your name").fill("Ana");
  await button(page, "Open a room").click();
  await page.getByLabel("Invitation link").waitFor();
  await photograph(page, "together-lobby");
  await button(page, "Change device").click();
  await page.getByLabel("Personal link", { exact: true }).waitFor();
  await photograph(page, "together-change-device");

  await page.goto("/#/join");
  await page.getByLabel("Room code").fill("aei oua");
  await button(page, "Join").click();
  await page.getByText("There is no room").waitFor();
  await photograph(page, "together-join");

  const { code } = await seatedRoom(server, ["João"], { scenario: 5 });
  await visit(page, `/room/${code}`, "together-welcome");
  await visit(page, "/room/AEIOUA", "together-no-room");
});

tour("a game on three phones", async ({ page, server, newDevice }) => {
  const room = await seatedRoom(server, names, { scenario: 5 });
  await sitAt(page, room, 0);
  await button(page, "Skip").click();
  const other = await newDevice();
  await sitAt(other, room, 2);
  await hand(other).waitFor();
  await other.close();
  await page.getByText(`${names[2]} is away.`).waitFor();
  await photograph(page, "together-away");

  const spare = await newDevice();
  await visit(spare, `/room/${room.code}`, "together-claim");
  await button(spare, `I am ${names[2]}`).click();
  await button(page, "Let them in").waitFor();
  await photograph(page, "together-claim-asked");

  await button(page, "React").click();
  await photograph(page, "together-reactions");
  await page.keyboard.press("Escape");
  await button(page, "Players").click();
  await page.getByLabel("Invitation link").waitFor();
  await photograph(page, "together-players");
  await page.keyboard.press("Escape");
  await server.stop();
  await page.getByText("No connection").waitFor();
  await photograph(page, "together-connection-lost");
});

tour("a television, and the replay", async ({ page, server }) => {
  const room = await seatedRoom(server, names, { scenario: 5 });
  await playOn(server, room, ({ table }) => table?.round === 3 && table.trick.length === 2);
  await visit(page, `/watch/${room.code}`, "together-television");
  const { game_id } = await playOn(server, room);
  await visit(page, `/replay/${game_id}?step=9`, "replay-all-hands");
  await visit(page, `/replay/${game_id}?step=11&seat=1`, "replay-one-seat");
  await visit(page, "/replay", "replay-open-file");
});

tour("pass and play", async ({ page }) => {
  await page.goto("/#/pass");
  for (const [seat, name] of names.entries()) await page.getByRole("textbox").nth(seat).fill(name);
  await page.getByRole("radio", { name: "João" }).check();
  await photograph(page, "pass-setup");
  await button(page, "Start").click();
  const lift = button(page, "I am João: show my monkeys");
  await lift.waitFor();
  await photograph(page, "pass-cover");
  await lift.click();
  await hand(page).waitFor();
  await photograph(page, "pass-turn");
});
