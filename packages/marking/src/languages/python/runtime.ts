import { MachineError } from "../../errors.js";
import { Source, type HandIn } from "../../hand-in/hand-in.js";
import { pickFiles, type Wanted } from "../../hand-in/pick.js";
import { handInOf, withDesk } from "../../lab/desk.js";
import { LabError } from "../../lab/error.js";
import type { LabFolder } from "../../lab/folder.js";
import type { Desk } from "../../lab/lab.js";
import type { Settings } from "../../lab/settings.js";
import { isAsHandedOut } from "../../lab/translation.js";
import { endingText, TO_START } from "../../process/run.js";
import { Session, type Listener } from "../../process/session.js";
import { installedPackages } from "../../process/toolchains.js";
import type { Definition, Interpreter, Runtime, Variety } from "../language.js";
import { PythonInterpreter } from "./interpreter.js";
import { layOut, type Layout } from "./layout.js";
import { driverCommand, moduleOf, sent } from "./protocol.js";
import type { Outline, Setup, VaryMessage } from "./protocol.js";
import { isUnwritten } from "./source-text.js";

const NO_WORK = { files: [], modules: {}, folders: [], hung: [] };
const FOR_THE_LAB = { seconds: 2, idleSeconds: 4 };
const DOTTED_NAME = /^[\p{L}_][\p{L}\p{N}_]*(\.[\p{L}_][\p{L}\p{N}_]*)*$/u;
const KEYWORD =
  /^(for|while|if|elif|else|in|is|and|or|not|lambda|def|class|import|from|try|except|with|yield|return|break|continue|global|del)$/;
const NOTEBOOK = /\.ipynb$/i;

/** What every student's interpreter needs to know of the lab. */
export interface PythonLab extends Pick<Setup, "packages" | "sitePaths"> {
  readonly folder: LabFolder;
  /** What each file of the solution defines, by its name. */
  readonly definitions: ReadonlyMap<string, readonly Definition[]>;
}

export class PythonRuntime implements Runtime {
  readonly definitions: readonly Definition[];

  private constructor(
    private readonly lab: PythonLab,
    private readonly wanted: readonly Wanted[],
    private readonly used: ReadonlySet<string>,
  ) {
    this.definitions = lab.folder.solution.length > 0 ? [...lab.definitions.values()].flat() : [];
  }

  static async of(folder: LabFolder, used: ReadonlySet<string>): Promise<PythonRuntime> {
    refuseUnforbiddable(folder.settings);
    const isPython = ({ name }: Source): boolean => name.endsWith(".py");
    const models = (folder.solution.length > 0 ? folder.solution : folder.starter).filter(isPython);
    const sources = [...models, ...folder.standIns, ...folder.given].filter(isPython);
    const outlines = await answerTo<Outline[]>({ kind: "outline", sources: sources.map(sent) });
    outlines.forEach(({ error }, at) => {
      // A starter may well be unfinished.
      if (error && !folder.starter.includes(sources[at]!))
        throw new LabError(sources[at]!, error.line, `it is not Python: ${error.text}`);
    });

    const standIns = new Set(
      folder.standIns
        .flatMap((file) => outlines[sources.indexOf(file)]?.definitions ?? [])
        .map(({ name }) => name),
    );
    const definitions = new Map(
      models.map(({ name }, at) => [
        name,
        outlines[at]!.definitions.map((each) => ({
          ...each,
          usesPrivate: each.usesPrivate && !standIns.has(each.name),
        })),
      ]),
    );
    const own = [...folder.files, ...folder.given.map(({ path }) => path.split("/")[1]!)].map(
      moduleOf,
    );
    const foreign = outlines.flatMap((each) => each.foreign).filter((name) => !own.includes(name));
    const installed =
      foreign.length > 0 ? installedPackages(foreign) : { packages: [], sitePaths: [] };
    const wanted = folder.files.map((name) =>
      wantedFile(name, definitions.get(name), folder, used),
    );
    return new PythonRuntime({ folder, definitions, ...installed }, wanted, used);
  }

  open(handIn: HandIn, desk: Desk): Interpreter {
    return new PythonInterpreter(this.lab, this.#layOut(handIn, desk), desk);
  }

  /** A generator may use the solution and the given files, so it runs beside them. */
  async vary(file: Source): Promise<Variety[]> {
    const varieties: (Variety & { cases: Variety["cases"][number][] })[] = [];
    let line = 1;
    let error: string | undefined;
    const hear: Listener = (heard) => {
      const message = heard as VaryMessage;
      if (message.kind === "function") varieties.push({ ...message, cases: [] });
      if (message.kind === "case") varieties.at(-1)!.cases.push(message.steps);
      if (message.kind === "function" || message.kind === "error") line = message.line;
      if (message.kind === "error") error = message.text;
      return FOR_THE_LAB;
    };
    const ending = await withSession(
      (desk) => this.#layOut(handInOf(this.lab.folder.solution), desk).setup,
      (session) => session.ask({ kind: "vary", source: sent(file) }, FOR_THE_LAB, hear),
    );
    if (ending) error = `${varieties.at(-1)?.name ?? "it"} ${endingText(ending)}`;
    if (error !== undefined) throw new LabError(file, line, error);
    return varieties;
  }

  async makeStarter(calls: readonly string[]): Promise<Source[]> {
    const { solution } = this.lab.folder;
    const request = {
      kind: "starter",
      sources: solution.map(sent),
      used: [...this.used, ...calls],
    };
    const texts = await answerTo<string[]>(request);
    return solution.map(
      ({ name }, at) => new Source(name, Buffer.from(texts[at]! + selfTest(name, this.lab.folder))),
    );
  }

  #layOut(handIn: HandIn, { scratch, notes }: Desk): Layout {
    const notebooks = handIn.others.filter((path) => NOTEBOOK.test(path));
    const unopened = [
      ...handIn.unopened,
      ...notebooks.map(
        (path) => ({ kind: "unopenedFile", path, why: { kind: "notebook" } }) as const,
      ),
    ];
    // The statement may quote the code that it asks for.
    const { given, settings } = this.lab.folder;
    const texts = handIn.texts.filter(
      (text) => !given.some((ours) => isAsHandedOut(text, ours, settings)),
    );
    const picked = pickFiles(this.wanted, { ...handIn, texts, unopened }, notes);
    return layOut(this.lab, handIn, picked, scratch);
  }
}

/** A keyword is no name in a syntax tree, so forbidding one would forbid nothing. */
function refuseUnforbiddable(settings: Settings): void {
  for (const [part, names] of Object.entries(settings.forbid)) {
    const odd = names.findIndex((name) => !DOTTED_NAME.test(name) || KEYWORD.test(name));
    if (odd !== -1)
      throw settings.refusal(
        ["forbid", part, odd],
        `${names[odd]} is not the name of a function, a method or a module, as sorted, sort and itertools.groupby are`,
      );
  }
}

function wantedFile(
  name: string,
  definitions: readonly Definition[] = [],
  { starter }: LabFolder,
  used: ReadonlySet<string>,
): Wanted {
  const names = definitions.map((each) => each.name).filter((each) => used.has(each));
  const blank = starter.find((each) => each.name === name);
  return {
    name,
    sign: new RegExp(`^(class|def)\\s+(${names.join("|") || "(?!)"})\\s*[(:[]`, "m"),
    isBlank: ({ text }) => isUnwritten(text, blank?.text ?? ""),
  };
}

/** What runs the tests of a module when a student presses F5 on it. */
function selfTest(fileName: string, { tests }: LabFolder): string {
  const ofPart = tests.filter(({ part }) => part === moduleOf(fileName));
  const naming = tests.filter(({ file }) => file.text.includes(moduleOf(fileName)));
  const names = (ofPart.length > 0 ? ofPart : naming).map(({ file }) => JSON.stringify(file.name));
  if (names.length === 0) return "";
  return `

if __name__ == "__main__":
    import doctest

    for tests in [${names.join(", ")}]:
        if doctest.testfile(tests, encoding="utf-8", optionflags=doctest.FAIL_FAST).failed:
            break
    else:
        print("All the examples passed.")
`;
}

/** For a request that runs nobody's code, and has one answer. */
async function answerTo<T>(request: object): Promise<T> {
  let answer: T | undefined;
  const hear: Listener = (message) => {
    answer = message as T;
    return TO_START;
  };
  const ending = await withSession(
    () => ({ ...NO_WORK, packages: [], sitePaths: [] }),
    (session) => session.ask(request, TO_START, hear),
  );
  if (ending) throw new MachineError(`Cannot read the lab: Python ${endingText(ending)}`);
  return answer!;
}

function withSession<T>(
  setUp: (desk: Desk) => Setup,
  work: (session: Session) => Promise<T>,
): Promise<T> {
  return withDesk((desk) => {
    const setup = setUp(desk);
    const session = new Session(driverCommand(desk.scratch, setup.sitePaths), () => setup);
    return work(session).finally(() => session.close());
  });
}
