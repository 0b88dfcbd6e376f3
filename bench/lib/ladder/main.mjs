import { readFileSync, writeFileSync } from "node:fs";
import { readChapters } from "./measure.mjs";
import { parts } from "./parts.mjs";

const PAGE = "docs/campaign.md";

/** Replaces what stands between a part's two markers. */
function rewrite(name, section) {
  const page = readFileSync(PAGE, "utf8");
  const [start, end] = [`<!-- bench/ladder ${name} -->`, `<!-- end of ${name} -->`];
  const [from, to] = [page.indexOf(start), page.indexOf(end)];
  if (from < 0 || to < from) throw new Error(`${PAGE} lacks ${start} or ${end}`);
  writeFileSync(PAGE, `${page.slice(0, from)}${start}\n\n${section}\n\n${page.slice(to)}`);
}

const asked = process.argv.length > 2 ? process.argv.slice(2) : ["ladder"];
const unknown = asked.find((name) => name !== "all" && !Object.hasOwn(parts, name));
if (unknown !== undefined) {
  console.error(`There is no part "${unknown}". Choose ${Object.keys(parts).join(", ")} or all.`);
  process.exit(2);
}

const chapters = await readChapters();
for (const name of asked.includes("all") ? Object.keys(parts) : asked) {
  console.error(`==> Measuring: ${name}`);
  const section = (await parts[name](chapters)).join("\n\n");
  console.log(`${section}\n`);
  rewrite(name, section);
}
