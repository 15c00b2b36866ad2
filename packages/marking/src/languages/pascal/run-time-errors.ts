import { endingText, type Ending } from "../../process/run.js";

/** The starter's bodies stop with this one, whose own meaning is an abstract method. */
const NOT_WRITTEN = "211";
const RANGE = "201";
const MEANINGS: Partial<Record<string, string>> = {
  106: "it read something that is not a number",
  200: "a division by zero",
  [RANGE]: "an index or a value is out of its range",
  202: "the stack overflowed. Does a function call itself?",
  203: "the heap is full",
  204: "a node was given to Dispose twice, or is no node",
  215: "an arithmetic overflow",
  216: "it followed a pointer that is Nil, was never set, or leads to a disposed node",
};
/** What SysUtils turns those numbers into. */
const EXCEPTIONS: Partial<Record<string, string>> = {
  ERangeError: RANGE,
  EAbstractError: NOT_WRITTEN,
  EAccessViolation: "216",
};
const FRAME = /line (\d+) of (?:.*[\\/])?(.+?)\s*$/gm;

export function isRangeError(ending: Ending | undefined): boolean {
  return ending !== undefined && numberOf(ending) === RANGE;
}

/** What stopped a program, and the lines that it was on, innermost first. */
export function crashOf(ending: Ending): {
  text: string;
  frames: { file: string; line: number }[];
} {
  const frames = Array.from(ending.output.matchAll(FRAME), ([, line, file = ""]) => ({
    file: file.toLowerCase(),
    line: Number(line),
  }));
  const number = ending.cause === "exit" ? numberOf(ending) : undefined;
  if (number === NOT_WRITTEN) return { text: "it is not written yet", frames };
  if (number !== undefined) {
    const meaning = MEANINGS[number];
    return { text: `run-time error ${number}${meaning ? `: ${meaning}` : ""}`, frames };
  }
  const exception = /unhandled exception.*\r?\n(.+)/.exec(ending.output)?.[1];
  if (exception !== undefined) return { text: `it raised ${exception.trim()}`, frames };
  if (ending.signal === "SIGSEGV") return { text: MEANINGS[202]!, frames };
  return {
    text: ending.cause === "exit" ? "it stopped the program" : `it ${endingText(ending)}`,
    frames,
  };
}

function numberOf({ output }: Ending): string | undefined {
  return /Runtime error (\d+)/.exec(output)?.[1] ?? EXCEPTIONS[/^(E\w+):/m.exec(output)?.[1] ?? ""];
}
