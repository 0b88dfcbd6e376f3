import type { Page } from "@playwright/test";
import { parse } from "postcss";
import { FLOOR } from "../../browsers/floor.ts";
import {
  lackingInAtRule,
  lackingInDeclaration,
  lackingInSelector,
  scriptFeatures,
} from "../../browsers/lacking.ts";

const IPHONE = { safari_ios: FLOOR.safari_ios };

/** A style sheet less each part that the oldest iPhone would drop. */
function understood(css: string): string {
  const sheet = parse(css);
  sheet.walk((node) => {
    const lacking =
      (node.type === "decl" && lackingInDeclaration(IPHONE, node)) ||
      (node.type === "rule" && lackingInSelector(IPHONE, node.selector)) ||
      (node.type === "atrule" && lackingInAtRule(IPHONE, node.name));
    if (lacking && lacking.length > 0) node.remove();
  });
  return sheet.toString();
}

/** Takes from a page every global, member and style that MDN's data says the oldest iPhone lacks. */
export async function actAsOldestIPhone(page: Page): Promise<void> {
  await page.route("**/*.css", async (route) => {
    const response = await route.fetch();
    await route.fulfill({ contentType: "text/css", body: understood(await response.text()) });
  });
  await page.addInitScript(
    (features) => {
      for (const { owner, member, isStatic } of features) {
        const whole = Object(Reflect.get(window, owner));
        const instances = owner === "Window" ? window : whole.prototype;
        const holders = member ? [whole, !isStatic && instances] : [window];
        for (const holder of holders) Reflect.deleteProperty(Object(holder), member ?? owner);
      }
    },
    scriptFeatures(IPHONE).filter(({ lacking }) => lacking),
  );
}
