/** Holds the service's answers to the description. */

import { Ajv2020 } from "ajv/dist/2020.js";
import { description } from "./description.ts";

export interface Answer {
  method: string;
  /** The router's pattern, such as "/api/rooms/*". Empty if no route has the path. */
  route: string;
  status: number;
  body: unknown;
}

/** Clients must put up with new fields, but we may send none that is not described. */
const closed = (_: string, part: { type?: unknown } | null) =>
  part?.type === "object" ? { additionalProperties: false, ...part } : part;

const { components, paths } = JSON.parse(JSON.stringify(description(), closed)) as ReturnType<
  typeof description
>;
const ajv = new Ajv2020({ strict: false }).addSchema({ components }, "api");
const validator = (schema: object) =>
  ajv.compile(JSON.parse(JSON.stringify(schema).replaceAll('"#/', '"api#/')));

const refusal = validator({ $ref: "#/components/schemas/Refusal" });

/** By "GET /api/rooms/* 200". */
export const successes = new Map(
  Object.entries(paths).flatMap(([path, operations]) =>
    Object.entries(operations).flatMap(([method, { responses = {} }]) =>
      Object.entries(responses).flatMap(([status, { content }]) => {
        if (status === "default" || !content) return [];
        const name = `${method.toUpperCase()} ${path.replace(/{\w+}/g, "*")} ${status}`;
        return [[name, validator(content["application/json"].schema)] as const];
      }),
    ),
  ),
);

export const nameOf = ({ method, route, status }: Answer) => `${method} ${route} ${status}`;

/** What is wrong with `answer`, if anything. */
export function fault(answer: Answer): string | undefined {
  const validate = answer.status >= 400 ? refusal : successes.get(nameOf(answer));
  if (!validate) return `${nameOf(answer)} is not described`;
  if (validate(answer.body)) return undefined;
  const causes = validate.errors?.map(
    (error) =>
      `${error.instancePath.replace(/\d+/g, "N")} ${error.message} ${error.params.additionalProperty ?? ""}`,
  );
  return `${nameOf(answer)}: ${causes?.join("; ")}`;
}
