import { isThrown } from "../suites/containers/dialect.js";
import type { Source } from "../hand-in/hand-in.js";
import { missingName, nearMiss } from "../near-miss.js";
import { endOf, type Cause } from "../outcome/cause.js";
import type { Expected } from "../outcome/expected.js";
import { failed, PASSED, review, type Outcome } from "../outcome/outcome.js";
import { isInconclusive } from "../process/run.js";
import { writeFiles } from "../process/scratch.js";
import { didNotStart, ScriptRunner, type Driver, type Transcript } from "../process/scripts.js";
import { python } from "../process/toolchains.js";
import { shipped } from "../shipped.js";
import type { Example, PythonCheck, PythonPart } from "./examples.js";

/** One check to run, and what stands in for the student's own: modules, or methods of a class. */
export interface Attempt {
  readonly part: PythonPart;
  readonly check: PythonCheck;
  readonly standIns: readonly string[];
}

/** What the driver says of an example that raised. */
interface Raised {
  readonly threw: string;
  readonly message: string;
  readonly frames: readonly { path: string; line: number }[];
  /** The names in each of the student's modules and classes. */
  readonly members: Partial<Record<string, string[]>>;
  /** The modules that it imports and this machine lacks. */
  readonly absent: readonly string[];
}

const PATIENCE = [1, 0.1] as const;
const LAB_MODULES = ["memory", "punt2D", "quadrat", "selec_quadrats", "quadratdibuix"];
/** What Python says when it lacks a special method, by that method. */
const SPECIAL = {
  __getitem__: /^'(\w+)' object is not subscriptable/,
  __setitem__: /^'(\w+)' object does not support item assignment/,
  __len__: /^object of type '(\w+)' has no len/,
  __init__: /^(\w+)\(\) takes no arguments/,
};

/** A student's Python modules, copied to a scratch folder. */
export class PythonWork {
  readonly #sources: Map<string, Source>;
  readonly #driver: Driver;
  readonly #runner = new ScriptRunner();

  /** `modules` go by their names in lower case. */
  constructor(scratch: string, modules: ReadonlyMap<string, Source>) {
    this.#sources = new Map([...modules].map(([name, source]) => [`${name}.py`, source]));
    writeFiles(
      scratch,
      [...this.#sources].map(([file, { compilable }]) => [file, compilable]),
    );
    const paths = Object.fromEntries([...modules.keys()].map((name) => [name, `${name}.py`]));
    // -S leaves out what is installed here, which is slow to find and differs between machines.
    const args = ["-B", "-S", "-X", "utf8", shipped("drivers/python/driver.py")];
    // Or the order of a set, and with it perhaps a mark, would change from run to run.
    const env = {
      PYTHONHASHSEED: "0",
      PYTHONPATH: undefined,
      PYTHONSAFEPATH: undefined,
      PYTHONWARNINGS: undefined,
    };
    const reads = [shipped("")];
    this.#driver = {
      command: () => ({ program: python(), args, cwd: scratch, env, reads }),
      preamble: `${JSON.stringify(paths)}\n`,
      line: (steps) => `[${steps.join()}]`,
      patience: PATIENCE,
      isAlwaysEager: true,
    };
  }

  /** The outcome of each attempt, in order. One process serves them all. */
  async attempt(attempts: readonly Attempt[]): Promise<Outcome[]> {
    const scripts = attempts.map(({ part, check, standIns }, index) =>
      check.cases.map((examples) => ({
        group: String(index),
        examples,
        steps: [standIns, ...part.preamble, ...examples].map((step) => JSON.stringify(step)),
      })),
    );
    const heard = await this.#runner.run(this.#driver, scripts.flat());
    if (!(heard instanceof Map)) throw didNotStart(this.#driver.command(true), heard.ending);
    return scripts.map((cases, index) => {
      const outcomes = cases.flatMap((script) => {
        const transcript = heard.get(script);
        return transcript ? this.#outcome(attempts[index]!.part, script.examples, transcript) : [];
      });
      const first = (status: Outcome["status"]): Outcome | undefined =>
        outcomes.find((each) => each.status === status);
      return first("failed") ?? first("review") ?? PASSED;
    });
  }

  #outcome(
    { preamble }: PythonPart,
    examples: readonly Example[],
    { answers, ending }: Transcript,
  ): Outcome {
    const last = answers.at(-1);
    if (!ending && last === true) return PASSED;
    // The first answer is to the list of stand-ins.
    const at = Math.max(0, answers.length - (ending ? 1 : 2));
    const all = [...preamble, ...examples];
    const example = all[at] ?? all.at(-1)!;
    const before = all.slice(preamble.length, at).filter(({ gives }) => gives === undefined);
    const loading = at < preamble.length ? /^from (\w+)/.exec(example.code)?.[1] : undefined;
    const steps = loading ? [] : [...before, example].flatMap(({ code }) => code.split("\n"));
    const text = example.means ?? example.gives;
    const expected: Expected = loading
      ? { kind: "toLoad", file: `${loading}.py` }
      : text === undefined
        ? { kind: "toWork" }
        : { kind: "toGive", text };

    if (ending && isInconclusive(ending))
      return review({ kind: "inconclusive", code: example.code, end: endOf(ending) });
    if (ending)
      return failed({
        steps,
        expected,
        cause: { kind: "ended", end: endOf(ending) },
        symptom: shapeOf(example),
      });
    if (!isThrown(last)) {
      const { got } = last as { got: string };
      // An address would make the same files read otherwise on each run.
      const actual =
        got.replace(/ at 0x\w+/g, "") +
        (/^'<\w+\.Quadrat object/.test(got) ? ", since it has no __str__" : "");
      return failed({
        steps,
        expected,
        cause: { kind: "gave", text: actual },
        symptom: shapeOf(example),
      });
    }

    const raised = last as unknown as Raised;
    const [absent] = raised.absent;
    const misspelt = absent && nearMiss(absent, LAB_MODULES);
    if (absent && !misspelt) return review({ kind: "absentImport", name: absent });
    const [frame] = raised.frames;
    const place = frame && this.#sources.get(frame.path)?.place(frame.line);
    const cause: Cause = misspelt
      ? { kind: "error", text: `it imports ${absent}. Is that meant to be ${misspelt}?` }
      : causeOf(raised);
    return failed({
      steps,
      expected,
      cause,
      place,
      symptom: place ? `${place.file} ${place.line}` : JSON.stringify(cause),
    });
  }
}

/** An example with its values taken out, so that one fault looks the same in every check. */
function shapeOf({ code }: Example): string {
  return code.replace(/-?[\d.]*\d|'.'/g, "#");
}

function causeOf({ threw, message, members }: Raised): Cause {
  const special = Object.entries(SPECIAL).find(([, said]) => said.test(message));
  const [, owner = "", name] =
    /^'(\w+)' object has no attribute '(.+?)'/.exec(message) ??
    (special && [message, special[1].exec(message)![1], special[0]]) ??
    [];
  if (name !== undefined && members[owner]) {
    return missingName(owner, name, [...members[owner], ...(members.Quadrat ?? [])]);
  }
  const [, wanted, module = ""] = /^cannot import name '(.+?)' from '(\w+)'/.exec(message) ?? [];
  const names = members[`${module.toLowerCase()}.py`];
  if (wanted !== undefined && names) return missingName(`${module}.py`, wanted, names);
  return { kind: "error", text: message === "" ? threw : `${threw}: ${message}` };
}
