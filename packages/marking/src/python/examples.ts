// The checks of a Python lab are examples, as in a doctest. They are written once, and then both
// run by the driver and handed out as text.

export interface Example {
  readonly code: string;
  /** What the expression gives, as a Python literal. A statement has none. */
  readonly gives?: string;
  /** Whether a slip of convention passes, because another check is about it. */
  readonly isLoose?: boolean;
  /** An expression that says more than a wrong `False` does. */
  readonly shows?: string;
  /** What to say in place of `gives`, then. */
  readonly means?: string;
}

export interface PythonCheck {
  readonly name: string;
  readonly title: string;
  readonly weight: number;
  /** The methods that it is about, as in `Memory.__len__`. Any other may get a stand-in. */
  readonly about: readonly string[];
  /** Each runs on freshly loaded modules, and stops at its first wrong example. */
  readonly cases: readonly (readonly Example[])[];
  /** Whether it only repeats what the others check, so that its fault adds nothing to theirs. */
  readonly isEcho?: boolean;
}

export interface PythonPart {
  /** Its module's name. */
  readonly name: string;
  /** The doctest's file, under the statement's name for it. */
  readonly doctest: string;
  /** Imports and helpers, before each case. */
  readonly preamble: readonly Example[];
  readonly checks: readonly PythonCheck[];
}

type Value = string | number | boolean | readonly Value[];

/** As Python's `repr` writes it. No example needs a quote or a backslash in a string. */
export function literal(value: Value): string {
  if (typeof value === "boolean") return value ? "True" : "False";
  if (typeof value === "object") return `[${value.map(literal).join(", ")}]`;
  return typeof value === "string" ? `'${value}'` : String(value);
}

export function does(...statements: string[]): Example[] {
  return statements.map((code) => ({ code }));
}

export function gives(code: string, value: Value, more: Partial<Example> = {}): Example {
  return { code, gives: literal(value), ...more };
}

export function doctestText({ name, doctest, preamble, checks }: PythonPart): string {
  const block = (examples: readonly Example[]): string =>
    examples
      .map(({ code, gives }) => {
        const ending = code.includes("\n") ? "\n..." : gives === undefined ? "" : `\n${gives}`;
        return `>>> ${code.replaceAll("\n", "\n... ")}${ending}`;
      })
      .join("\n");
  const paragraphs = [
    `The checks of ${name}.py. Run them with:\n\n    python3 -X utf8 -m doctest ${doctest}`,
    block(preamble),
    ...checks.flatMap((check) => [
      `${name}.${check.name}: ${check.title}`,
      ...check.cases.map(block),
    ]),
  ];
  return `${paragraphs.join("\n\n")}\n`;
}
