// The fields of lab.yaml that describe a lab's containers, and the deck whose cards they hold.
import { closest } from "fastest-levenshtein";
import * as v from "valibot";

/** The laws add 7 items in a row, and send 1,100 through. */
export const [LEAST_CAPACITY, MOST_CAPACITY] = [8, 200];

const NOT_A_NAME = "give a name, as the code has it";
const name = v.pipe(v.string(NOT_A_NAME), v.regex(/^[\p{L}_][\p{L}\p{N}_]*$/u, NOT_A_NAME));
const NOT_A_CAPACITY = `give a whole number from ${LEAST_CAPACITY} to ${MOST_CAPACITY}`;

function fields<const Entries extends v.ObjectEntries>(
  entries: Entries,
): v.StrictObjectSchema<Entries, v.ErrorMessage<v.StrictObjectIssue>> {
  const keys = Object.keys(entries);
  return v.strictObject(entries, ({ expected, input }) =>
    expected === "never"
      ? `there is no such field. The nearest is ${closest(String(input), keys)}`
      : expected === "Object"
        ? `give the fields ${keys.join(", ")}`
        : "this field is missing. Is it misspelt?",
  );
}

const operations = {
  create: name,
  add: name,
  remove: name,
  peek: name,
  is_empty: name,
  type: v.optional(name),
};

export const CONTAINERS = fields({
  capacity: v.optional(
    v.pipe(
      v.number(NOT_A_CAPACITY),
      v.integer(NOT_A_CAPACITY),
      v.minValue(LEAST_CAPACITY, NOT_A_CAPACITY),
      v.maxValue(MOST_CAPACITY, NOT_A_CAPACITY),
    ),
  ),
  units: v.optional(
    v.record(
      name,
      v.picklist(["array", "nodes"], "give array or nodes"),
      "give each unit's storage, as in { UPiCov: array }",
    ),
  ),
  queue: v.optional(fields({ ...operations, front: v.optional(name), back: v.optional(name) })),
  stack: v.optional(fields({ ...operations, top: v.optional(name) })),
  fields: v.optional(fields({ item: name, next: v.optional(name), pointer: v.optional(name) })),
});

export const DECK = fields({
  unit: name,
  suits: name,
  ranks: name,
  card: name,
  suit: name,
  rank: name,
});

export type ContainerSettings = v.InferOutput<typeof CONTAINERS>;
