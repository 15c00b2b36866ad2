import { endOf, type Cause, type Ending } from "@tapete/judge/model";

/** The starter's bodies stop with this one, whose own meaning is an abstract method. */
const NOT_WRITTEN = "211";
const RANGE = "201";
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
  cause: Cause;
  frames: { file: string; line: number }[];
} {
  const frames = Array.from(ending.output.matchAll(FRAME), ([, line, file = ""]) => ({
    file: file.toLowerCase(),
    line: Number(line),
  }));
  return { cause: causeOf(ending), frames };
}

function causeOf(ending: Ending): Cause {
  const number = ending.cause === "exit" ? numberOf(ending) : undefined;
  if (number === NOT_WRITTEN) return { kind: "notWritten" };
  if (number !== undefined) return { kind: "runTimeError", number: Number(number) };
  const exception = /unhandled exception.*\r?\n(.+)/.exec(ending.output)?.[1];
  if (exception !== undefined) return { kind: "raised", text: exception.trim() };
  if (ending.signal === "SIGSEGV") return { kind: "stackOverflow" };
  return ending.cause === "exit" ? { kind: "halted" } : { kind: "ended", end: endOf(ending) };
}

function numberOf({ output }: Ending): string | undefined {
  return /Runtime error (\d+)/.exec(output)?.[1] ?? EXCEPTIONS[/^(E\w+):/m.exec(output)?.[1] ?? ""];
}
