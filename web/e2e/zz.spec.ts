// @ts-nocheck
import {
  button,
  playableMonkeys,
  playOn,
  seatedRoom,
  sitAt,
  takeableTasks,
  test,
} from "./support/index.ts";
import { layoutFaults } from "./support/layout.ts";

test.use({
  settings: { sound: "off", throwing: "auto", bots: "beginner" },
  viewport: { width: 390, height: 664 },
  contextOptions: { reducedMotion: "no-preference" },
});
test("shots", async ({ page, server, newDevice }) => {
  let n = 0;
  const snap = (p = page) =>
    p.screenshot({ path: `/tmp/table-shots/m-${String(++n).padStart(2, "0")}.png` });
  const strip = async (sel, times) => {
    await page.waitForFunction((sel) => {
      const a = [...document.querySelectorAll(sel)]
        .flatMap((e) => e.getAnimations())
        .filter((a) => !(a instanceof CSSTransition));
      if (!a.length) return false;
      window.as = document.getAnimations();
      as.forEach((a) => a.pause());
      return true;
    }, sel);
    for (const t of times) {
      await page.evaluate((t) => as.forEach((a) => (a.currentTime = t)), t);
      await snap();
    }
    await page.evaluate(() => as.forEach((a) => a.cancel()));
  };
  let room = await seatedRoom(server, ["Ana"], {
    scenario: 50,
    first: 1,
    seats: ["human", "beginner", "beginner"],
  });
  await sitAt(page, room, 0);
  await playableMonkeys(page).first().click();
  await button(page, "Pass monkey").click();
  await strip(".piece-passed.piece-gone", [300, 750, 1150]);
  await strip(".task-gone", [300, 700]);
  await page.locator(".prompt-urgent").waitFor();
  await snap();
  const p = await newDevice({
    viewport: { width: 320, height: 568 },
    colorScheme: "dark",
    reducedMotion: "reduce",
  });
  room = await seatedRoom(server, ["Ana", "Bia", "Caio"], { scenario: 49, first: 0 });
  for (const s of [0, 1, 2]) await sitAt(p, room, s);
  const lift = p.getByRole("button", { name: /show my monkeys$/ });
  await lift.waitFor();
  console.log(await layoutFaults(p, ["320×568"]));
  await snap(p);
  await lift.click();
  await takeableTasks(p).nth(1).click();
  await snap(p);
  await button(p, "Take task").click();
  await lift.waitFor();
  await snap(p);
  await p.locator(".task-card:enabled").first().click();
  await p.getByRole("dialog").waitFor();
  await snap(p);
  await p.goto("/#/scenarios");
  await p.locator(".scenario").nth(48).click();
  await p.waitForTimeout(200);
  await snap(p);
  await page.goto("/#/rules");
  await page.locator(".guide-cards").scrollIntoViewIfNeeded();
  await snap();
  await page.locator(".guide-goals").scrollIntoViewIfNeeded();
  await snap();
});
