import * as v from "valibot";

/** The items of a stored list that fit `schema`, so that a damaged one does not lose the others. */
export function soundItems<Schema extends v.GenericSchema>(
  schema: Schema,
  saved: unknown,
): v.InferInput<Schema>[] {
  return Array.isArray(saved) ? saved.filter((item) => v.is(schema, item)) : [];
}
