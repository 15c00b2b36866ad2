// lab.yaml. It is a stored format: a field of version 1 keeps its meaning for good.
import { messageOf } from "@tapete/errors";
import { closest } from "fastest-levenshtein";
import * as v from "valibot";
import { isMap, isNode, isScalar, isSeq, LineCounter, parseDocument } from "yaml";
import { partOf } from "../model/lab.js";
import { LANGS } from "../model/lang.js";
import { nearMiss } from "../model/near-miss.js";
import type { Source } from "../model/source.js";
import { HEAVIEST } from "../score/weights.js";
import { CONTAINERS, DECK } from "./container-settings.js";
import { LabError } from "./error.js";
import { plainText } from "./plain-text.js";

export const SETTINGS_FILE = "lab.yaml";
const VERSION = 1;
const MOST_SECONDS = 60;

const text = v.pipe(v.union([v.string(), v.number()], "give some text"), v.transform(String));
const oneLine = v.pipe(
  v.string("give some text"),
  v.trim(),
  v.regex(/^.+$/, "give one line of text"),
);
const lang = v.picklist(LANGS, "give en, es or ca");
const yesOrNo = v.boolean("give true or false");
const names = v.array(v.string("give a name"), "give a list of names, as in [a, b]");

function mapTo<T>(
  value: v.GenericSchema<unknown, T>,
  example: string,
): v.GenericSchema<unknown, Record<string, T>> {
  const problem = `give names with their values, as in { ${example} }`;
  const isMapping = (input: unknown): boolean => typeof input === "object" && !Array.isArray(input);
  return v.nullish(v.pipe(v.custom(isMapping, problem), v.record(v.string(), value, problem)), {});
}

function number(least: number, most: number): v.GenericSchema<number> {
  const problem = `give a number from ${least} to ${most}, with a point for any decimals`;
  return v.pipe(v.number(problem), v.minValue(least, problem), v.maxValue(most, problem));
}

const WORDING_PROBLEM = "give free or fixed, or one of them for each part, as in { age: free }";
const wording = v.pipe(
  v.string(WORDING_PROBLEM),
  v.toLowerCase(),
  v.picklist(["free", "fixed"], WORDING_PROBLEM),
);

/** Whether a program may answer in its own words. */
export type Wording = v.InferOutput<typeof wording>;

const FIELDS = v.object(
  {
    version: v.nullish(
      v.picklist(
        [VERSION, String(VERSION)],
        `this tapete reads version ${VERSION}. A later one needs a newer tapete`,
      ),
    ),
    title: v.nullish(text),
    lang: v.nullish(v.pipe(text, v.toLowerCase(), lang)),
    weights: mapTo(number(0, HEAVIEST), "part.check: 3"),
    essential: v.nullish(names, []),
    about: mapTo(names, "part.check: [Class.method]"),
    by_hand: v.nullish(names, []),
    forbid: mapTo(names, "part: [sorted]"),
    exact: v.nullish(names, []),
    wording: v.nullish(
      v.lazy((input) => (typeof input === "object" ? mapTo(wording, "age: free") : wording)),
    ),
    retries: v.nullish(yesOrNo, true),
    seconds: v.nullish(number(0.1, MOST_SECONDS)),
    reveal: v.nullish(yesOrNo, true),
    containers: v.nullish(CONTAINERS),
    deck: v.nullish(DECK),
    game: v.nullish(v.string("give the name of the program")),
    files: v.nullish(names, []),
    translations: mapTo(
      v.record(lang, oneLine, "give its translations, as in { ca: la suma }"),
      "the sum: { ca: la suma }",
    ),
  },
  "give fields, one a line, as in title: Polinomis",
);

/** The way to a value, such as `["essential", 0]`. */
export type FieldPath = readonly (string | number)[];

export interface Settings extends v.InferOutput<typeof FIELDS> {
  /** An error about a value, with the line that it is on. */
  refusal(path: FieldPath, problem: string): LabError;
}

/** A lab with no lab.yaml has the defaults. */
export function parseSettings(
  file: Pick<Source, "path" | "text"> = { path: SETTINGS_FILE, text: "" },
): Settings {
  const lineCounter = new LineCounter();
  const document = parseDocument(plainText(file), {
    lineCounter,
    prettyErrors: false,
    stringKeys: true,
  });
  const [error] = [...document.errors, ...document.warnings];
  if (error)
    throw new LabError(
      file,
      lineCounter.linePos(error.pos[0]).line,
      `it is not YAML: ${error.message}`,
    );

  const refusal: Settings["refusal"] = (path, problem) => {
    const { line } = lineCounter.linePos(offsetOf(document.contents, path));
    return new LabError(file, Math.max(1, line), problem);
  };
  let values: unknown;
  try {
    values = document.toJS() ?? {};
  } catch (cause) {
    throw refusal([], `it is not YAML: ${messageOf(cause)}`);
  }

  const { success, output, issues } = v.safeParse(FIELDS, Array.isArray(values) ? null : values);
  if (!success) {
    const path = (issues[0].path ?? []).map(({ key }) => key as string | number);
    const where = path.filter((key) => typeof key === "string").map((key) => `${key}: `);
    throw refusal(path, where.join("") + issues[0].message);
  }
  const settings = { ...output, refusal };
  for (const field of Object.keys(values as object))
    refuseUnknown(settings, [field], field, "field", Object.keys(FIELDS.entries));
  return settings;
}

/** Whether a check forgives no difference of form. */
export function isExact({ exact }: Settings, id: string): boolean {
  return exact.includes(id) || exact.includes(partOf(id));
}

export function wordingOf({ wording }: Settings, part: string): Wording | undefined {
  if (typeof wording === "string") return wording;
  return wording && Object.hasOwn(wording, part) ? wording[part] : undefined;
}

/** Throws unless `name` is one of the `known`, and names the nearest. */
export function refuseUnknown(
  settings: Pick<Settings, "refusal">,
  path: FieldPath,
  name: string,
  what: string,
  known: readonly string[],
): void {
  if (known.includes(name)) return;
  const meant =
    nearMiss(name, known) ??
    known.find((each) => each.endsWith(`.${name}`)) ??
    (known.length > 0 ? closest(name, known) : undefined);
  throw settings.refusal(
    path,
    `there is no ${what} ${name}${meant ? `. The nearest is ${meant}` : ""}`,
  );
}

/** Where the last key of a path is written, or else the last that is there. */
function offsetOf(node: unknown, [key, ...rest]: FieldPath): number {
  const own = isNode(node) ? (node.range?.[0] ?? 0) : 0;
  if (isSeq(node) && typeof key === "number") return offsetOf(node.items[key], rest);
  const pair = isMap(node)
    ? node.items.find((each) => isScalar(each.key) && each.key.value === key)
    : undefined;
  if (!pair) return own;
  return offsetOf(rest.length > 0 ? pair.value : pair.key, rest);
}
