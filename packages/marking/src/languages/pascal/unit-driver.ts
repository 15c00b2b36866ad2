import { missingName } from "../../near-miss.js";
import type { Cause } from "../../outcome/cause.js";
import type { Driver } from "../../process/scripts.js";
import { linesOf } from "../../text.js";
import type { Build, Files } from "./fpc.js";
import { identifiersIn } from "./source-text.js";
import { DRIVER, ourFile, type PascalWork } from "./work.js";

export type UnitName = "UPiCov" | "UPiCop";

/** What a variable or a result holds until it is set, and whether ranges are checked. */
export const FLAVOURS = {
  strict: ["-gt", "-Cr"],
  /** An unset byte is 85, which tells it from False. */
  unchecked: ["-gt"],
  zeroed: ["-gtttt"],
} as const;

const PATIENCE = [0.5, 0.1] as const;
const GUARD = /\{\$IFNDEF (NO_\w+)\}/;

/** Builds our driver on a student's unit, leaving out each call that the unit does not offer. */
export async function buildUnit(
  work: PascalWork,
  unit: UnitName,
  flavour: keyof typeof FLAVOURS,
  changed?: Files,
): Promise<Build> {
  const flags = [...FLAVOURS[flavour], ...(unit === "UPiCop" ? ["-dPOINTERS"] : [])];
  const lines = linesOf(ourFile(DRIVER).toString());
  for (;;) {
    const build = await work.build(DRIVER, flags, changed);
    const lacks = build.errors
      .filter(({ file }) => file === DRIVER)
      .flatMap(({ line }) => GUARD.exec(lines[line - 1] ?? "")?.[1] ?? [])
      .map((guard) => `-d${guard}`)
      .filter((flag) => !flags.includes(flag));
    if (lacks.length === 0) return build;
    flags.push(...new Set(lacks));
  }
}

export function driverOf({ program, folder }: Build): Driver {
  return {
    command: (isEager) => ({ program: program!, args: isEager ? ["--eager"] : [], cwd: folder }),
    line: (steps) => steps.join(" "),
    patience: PATIENCE,
  };
}

/** Why the driver could not call one of a unit's routines. */
export function lackOf(unit: UnitName, source: Buffer, routine: string): Cause {
  const names = [...identifiersIn(source)];
  return names.some((name) => name.toLowerCase() === routine.toLowerCase())
    ? { kind: "notInInterface", routine }
    : missingName(unit, routine, names);
}
