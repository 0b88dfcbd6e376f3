import { readdirSync, readFileSync } from "node:fs";
import { Ajv } from "ajv";
import { parse } from "smol-toml";
import { expect, test } from "vitest";
import schema from "../../api/scenario.schema.json";

const validate = new Ajv({ strictTypes: false }).compile(schema);

test("the schema takes each of our scenario files", () => {
  const files = [
    "scenarios",
    "bench/scenarios",
    "examples/missions",
    "src/notation/fixtures",
  ].flatMap((folder) =>
    readdirSync(new URL(`../../${folder}`, import.meta.url))
      .filter((name) => name.endsWith(".toml") && name !== "campaign.toml")
      .map((name) => new URL(`../../${folder}/${name}`, import.meta.url)),
  );
  expect(files.length).toBeGreaterThan(25);
  for (const file of files) {
    validate(parse(readFileSync(file, "utf8")));
    expect(validate.errors, file.pathname).toBeNull();
  }
});

test.each([
  { goal: [] },
  { goal: [{ who: "everyone", exactly: 2 }] },
  { goal: [{ who: "each", exatcly: 2 }] },
  { goal: [{ who: "each" }] },
  { goal: [{ who: "each", exactly: 2, rounds: [7] }] },
  { table: { blind: ["fourth"] } },
  { table: { no_lead: "grey" } },
  { bananas: { limit: 4 } },
  { task: { goal: { exactly: 1 } } },
  { format: 2, goal: [{ exactly: 1 }] },
  { format: 2, table: { tells: 4 } },
  { format: 2, goal: [{ who: "each", exactly: 1, holds: [{}] }] },
])("the schema refuses %j", (slip) => {
  const good = { format: 1, name: "A", goal: [{ who: "each", exactly: 2 }] };
  expect(validate(good)).toBe(true);
  expect(validate({ ...good, ...slip })).toBe(false);
});
