/** Reads the API's description, whose sources are in api/ at the top of the project. */

import { readFileSync } from "node:fs";
import { parse } from "yaml";

export type Schema = Record<string, unknown>;

interface Operation {
  responses: Record<string, { content?: { "application/json": { schema: Schema } } }>;
}

export interface Description {
  components: { schemas: Record<string, Schema> };
  paths: Record<string, Record<string, Operation>>;
}

const read = (name: string) => readFileSync(new URL(`../../api/${name}`, import.meta.url), "utf8");

/** One document, as the service sends it: with the scenario's schema among its own. */
export function description(): Description {
  const whole: Description = parse(read("openapi.yaml"), { maxAliasCount: -1 });
  const { $schema, title, definitions, ...Scenario } = JSON.parse(
    read("scenario.schema.json").replaceAll("#/definitions/", "#/components/schemas/"),
  );
  Object.assign(whole.components.schemas, { Scenario }, definitions);
  return whole;
}
