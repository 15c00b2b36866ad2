import { readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import type { Containers } from "@tapete/card-adt";
import { isPascal, locate } from "@tapete/guest";
import { readLabFolder, stemOf } from "@tapete/judge/lab";
import { InputError, type Place, type Source } from "@tapete/judge/model";
import { inEnglish } from "@tapete/judge/words";
import { sourceOf } from "../disk/decode.js";
import { filesAt } from "../labs/files.js";
import { locateLab } from "../labs/locate.js";
import { Builder } from "../languages/pascal/builder.js";
import { lackOf } from "../languages/pascal/dialect.js";
import { fileOf, pascalLabOf } from "../languages/pascal/lab.js";
import { pascalIn } from "../languages/pascal/pascal.js";
import { codeOf, identifiersIn } from "../languages/pascal/source-text.js";
import { buildUnit } from "../languages/pascal/unit-driver.js";
import { NO_SANDBOX } from "../process/sandbox.js";
import { makeScratch } from "../process/scratch.js";
import { LiveUnit } from "./live-unit.js";

/** Compiles a unit of the solitaire lab, and starts it. The message of its `InputError` follows the file's name. */
export async function loadUnit(path: string): Promise<Containers> {
  const real = locate(path);
  const source = sourceOf(path, readFileSync(real));
  const lab = pascalLabOf(readLabFolder(filesAt(locateLab("solitaire")), [pascalIn(NO_SANDBOX)]));
  const units = [...new Set(lab.containers.map(({ part }) => part))];
  const header = /\bunit\s+(\w+)\s*;/i.exec(codeOf(source.compilable))?.[1] ?? "";
  const unit = units.find((each) => fileOf(each) === fileOf(header));
  if (unit === undefined) throw new InputError(`it is neither the unit ${units.join(" nor ")}`);

  const builder = new Builder(
    lab,
    // It is the user's own unit, which is trusted as their own JavaScript is.
    { folder: makeScratch(), sandbox: NO_SANDBOX },
    new Map([...unitsBeside(real, source), [fileOf(unit), source]]),
  );
  const build = await buildUnit(builder, unit, "unchecked");
  if (!build.program) {
    const outcome = builder.notCompiled(source, build);
    if (outcome.status === "failed")
      throw new InputError(at(outcome.fault.place) + inEnglish(outcome.fault.cause));
    throw new InputError(inEnglish(outcome.doubt));
  }

  const start = (built: typeof build): LiveUnit =>
    new LiveUnit(built, {
      lacks: (routine) => inEnglish(lackOf(unit, source.compilable, routine)),
      leftUnset: (routine) => `${routine} ended without setting its result`,
      ended(routine, ending) {
        const { cause, place } = builder.crash(ending);
        return `${at(place)}in ${routine}, ${inEnglish(cause)}`;
      },
    });
  let live: LiveUnit;
  try {
    live = start(build);
  } catch {
    live = start(await buildUnit(builder, unit, "unchecked", builder.withoutLastBlocks([unit])));
  }
  const factoryOf = (wanted: string) => () =>
    live.create(lab.containers.find(({ part, kind }) => part === unit && kind === wanted)!);
  return { createQueue: factoryOf("queue"), createStack: factoryOf("stack") } as Containers;
}

/** The files in its folder that it names, such as U_Tipo. */
function unitsBeside(path: string, source: Source): [string, Source][] {
  const named = new Set([...identifiersIn(source.compilable)].map((name) => name.toLowerCase()));
  return readdirSync(dirname(path), { withFileTypes: true })
    .filter((entry) => entry.isFile() && isPascal(entry.name) && named.has(stemOf(entry.name)))
    .map(({ name }) => [
      `${stemOf(name)}.pas`,
      sourceOf(name, readFileSync(join(dirname(path), name))),
    ]);
}

function at(place: Place | undefined): string {
  return place ? `line ${place.line}: ` : "";
}
