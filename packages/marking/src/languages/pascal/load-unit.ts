import { readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import type { Containers } from "@tapete/card-adt";
import { InputError } from "../../errors.js";
import { Source } from "../../hand-in/hand-in.js";
import { stemOf } from "../../hand-in/pick.js";
import { isPascal, locate } from "../node/locate.js";
import type { Place } from "../../outcome/outcome.js";
import { makeScratch } from "../../process/scratch.js";
import { inEnglish } from "../../report/en/english.js";
import { LiveUnit } from "./live-unit.js";
import { codeOf, identifiersIn, withoutInitialisation } from "./source-text.js";
import { buildUnit, lackOf } from "./unit-driver.js";
import { PascalWork } from "./work.js";

/** Compiles UPiCov or UPiCop, and starts it. The message of its `InputError` follows the file's name. */
export async function loadUnit(path: string): Promise<Containers> {
  const real = locate(path);
  const source = new Source(path, readFileSync(real));
  const letter = /\bunit\s+UPiCo([vp])\s*;/i.exec(codeOf(source.compilable))?.[1]?.toLowerCase();
  if (letter === undefined) throw new InputError("it is neither the unit UPiCov nor UPiCop");
  const unit = letter === "v" ? "UPiCov" : "UPiCop";
  const file = `${unit.toLowerCase()}.pas`;

  const work = new PascalWork(
    makeScratch(),
    new Map([...unitsBeside(real, source), [file, source]]),
  );
  const build = await buildUnit(work, unit, "unchecked");
  if (!build.program) {
    const outcome = work.notCompiled(source, build);
    if (outcome.status === "failed")
      throw new InputError(at(outcome.fault.place) + inEnglish(outcome.fault.cause));
    throw new InputError(
      outcome.status === "review" ? inEnglish(outcome.doubt) : "it does not compile",
    );
  }

  const start = (built: typeof build): LiveUnit =>
    new LiveUnit(built, {
      lacks: (routine) => inEnglish(lackOf(unit, source.compilable, routine)),
      leftUnset: (routine) => `${routine} ended without setting its result`,
      ended(routine, ending) {
        const { cause, place } = work.crash(ending);
        return `${at(place)}in ${routine}, ${inEnglish(cause)}`;
      },
    });
  let live: LiveUnit;
  try {
    live = start(build);
  } catch {
    live = start(
      await buildUnit(
        work,
        unit,
        "unchecked",
        new Map([[file, withoutInitialisation(source.compilable)]]),
      ),
    );
  }
  return {
    createQueue: () => live.create("queue"),
    createStack: () => live.create("stack"),
  } as Containers;
}

/** The files in its folder that it names, such as U_Tipo. */
function unitsBeside(path: string, source: Source): [string, Source][] {
  const named = new Set([...identifiersIn(source.compilable)].map((name) => name.toLowerCase()));
  return readdirSync(dirname(path), { withFileTypes: true })
    .filter((entry) => entry.isFile() && isPascal(entry.name) && named.has(stemOf(entry.name)))
    .map(({ name }) => [
      `${stemOf(name)}.pas`,
      new Source(name, readFileSync(join(dirname(path), name))),
    ]);
}

function at(place: Place | undefined): string {
  return place ? `line ${place.line}: ` : "";
}
