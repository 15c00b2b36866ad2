// One student's Python, as each suite needs it.
import type { Note } from "../model/outcome/note.js";
import type { HandIn } from "../model/source.js";
import type { BanWork } from "../suites/bans.js";
import type { Interpreter } from "../suites/examples/interpreter.js";
import type { ProgramWork } from "../suites/programs/work.js";
import type { UnitWork } from "../suites/units/work.js";
import { runScripts } from "./examples.js";
import { useOf } from "./forbidden.js";
import type { PythonLab } from "./lab.js";
import { layOut } from "./layout.js";
import { runProgram } from "./programs.js";
import type { Setup } from "./protocol.js";
import { Session } from "./session.js";
import { runUnits } from "./units.js";

export type PythonWork = Interpreter & ProgramWork & UnitWork & BanWork;

export type Seeds = Partial<Pick<Setup, "hashSeed" | "randomSeed">>;

export function workOf(
  lab: PythonLab,
  handIn: HandIn,
  notes: Note[],
  seeds: Seeds = {},
): PythonWork {
  const layout = layOut(lab, handIn, notes);
  const session = new Session(lab, { ...layout, setup: { ...layout.setup, ...seeds } }, notes);
  return {
    isSlowToStart: lab.host.isSlowToStart ?? false,
    run: (...request) => runScripts(session, ...request),
    runProgram: (...request) => runProgram(session, ...request),
    runUnits: (...request) => runUnits(session, ...request),
    useOf: (...request) => useOf(session, ...request),
    close: () => session.close(),
  };
}
