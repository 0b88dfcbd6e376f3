/** `npm run api` writes these files. Any other run fails if they are out of date. */

import { compile } from "json-schema-to-typescript";
import { expect, test } from "vitest";
import { description } from "./description.ts";

test("the service sends the description as it is written", async () => {
  await expect(`${JSON.stringify(description())}\n`).toMatchFileSnapshot(
    "../../api/generated/openapi.json",
  );
});

test("the page's types are those of the description", async () => {
  const { schemas } = description().components;
  // A reference with a description of its own would become a second type, under a made-up name.
  const plain = JSON.stringify({ definitions: schemas }, (_, part) => {
    if (part?.$ref) return { $ref: part.$ref.replace("components/schemas", "definitions") };
    // Only a list of one length is a tuple.
    if (part?.minItems === part?.maxItems) return part;
    return { ...part, minItems: undefined, maxItems: undefined };
  });
  const types = await compile({ type: "object", ...JSON.parse(plain) }, "Wire", {
    bannerComment: "// Written by `npm run api` from api/openapi.yaml. Do not edit.",
    additionalProperties: false,
    unreachableDefinitions: true,
    maxItems: 3,
    style: { printWidth: 100 },
  });
  const brief = types
    .replace(
      / *\* (This interface was referenced|via the `definition`|@m..Items).*\n|^ *\*\n/gm,
      "",
    )
    .replace(/ *\/\*\*\n *\*\/\n/g, "")
    .replace(/\/\*\*\n *\* (.*)\n *\*\//g, "/** $1 */");
  await expect(brief).toMatchFileSnapshot("../src/transport/wire.ts");
}, 60_000);
