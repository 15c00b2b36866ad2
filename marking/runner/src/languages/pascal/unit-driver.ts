import { linesOf, TIME } from "@tapete/judge/model";
import type { ScriptProgram } from "../../process/scripts.js";
import type { Builder } from "./builder.js";
import type { Build, Files } from "./fpc.js";
import { withNames } from "./lab.js";

/** What a variable or a result holds until it is set, and whether ranges are checked. */
const FLAVOURS = {
  strict: ["-gt", "-Cr"],
  /** An unset byte is 85, which tells it from False. */
  unchecked: ["-gt"],
  zeroed: ["-gtttt"],
} as const;

const DRIVER = "tapete_units.pas";
const GUARD = /\{\$IFNDEF (NO_\w+)\}/;

/** Builds our driver on a student's unit, leaving out each call that the unit does not offer. */
export async function buildUnit(
  builder: Builder,
  unit: string,
  flavour: keyof typeof FLAVOURS,
  changed: Files = new Map(),
): Promise<Build> {
  const isOnNodes = builder.lab.containers.some(
    ({ part, storage }) => part === unit && storage === "nodes",
  );
  const flags = [...FLAVOURS[flavour], ...(isOnNodes ? ["-dPOINTERS"] : [])];
  const driver = withNames(DRIVER, builder.lab, unit);
  const lines = linesOf(driver.toString());
  for (;;) {
    const build = await builder.build(DRIVER, flags, new Map([...changed, [DRIVER, driver]]));
    const lacks = build.errors
      .filter(({ file }) => file === DRIVER)
      .flatMap(({ line }) => GUARD.exec(lines[line - 1] ?? "")?.[1] ?? [])
      .map((guard) => `-d${guard}`)
      .filter((flag) => !flags.includes(flag));
    if (lacks.length === 0) return build;
    flags.push(...new Set(lacks));
  }
}

export function programOf({ program, scratch }: Build): ScriptProgram {
  return {
    command: (isEager) => ({ program: program!, args: isEager ? ["--eager"] : [], scratch }),
    patience: TIME.call.pascal,
  };
}
