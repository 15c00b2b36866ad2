import { LabError } from "../lab/error.js";
import type { LabFolder } from "../lab/folder.js";
import type { Wanted } from "../lab/pick.js";
import type { Settings } from "../lab/settings.js";
import type { Source } from "../model/source.js";
import type { Definition } from "../suites/examples/interpreter.js";
import { answerTo, type Host } from "./host.js";
import { moduleOf, sent, type Outline, type Setup } from "./protocol.js";
import { isUnwritten } from "./source-text.js";

const DOTTED_NAME = /^[\p{L}_][\p{L}\p{N}_]*(\.[\p{L}_][\p{L}\p{N}_]*)*$/u;
const KEYWORD =
  /^(for|while|if|elif|else|in|is|and|or|not|lambda|def|class|import|from|try|except|with|yield|return|break|continue|global|del)$/;

/** What every student's interpreter needs to know of the lab. */
export interface PythonLab extends Pick<Setup, "packages" | "sitePaths"> {
  readonly host: Host;
  readonly folder: LabFolder;
  readonly wanted: readonly Wanted[];
  /** What each file of the solution defines, by its name. */
  readonly definitions: ReadonlyMap<string, readonly Definition[]>;
}

/** `used` holds each word of the lab's tests. */
export async function pythonLabOf(
  folder: LabFolder,
  used: ReadonlySet<string>,
  host: Host,
): Promise<PythonLab> {
  refuseUnforbiddable(folder.settings);
  const isPython = ({ name }: Source): boolean => name.endsWith(".py");
  const models = (folder.solution.length > 0 ? folder.solution : folder.starter).filter(isPython);
  const sources = [...models, ...folder.standIns, ...folder.given].filter(isPython);
  const outlines = await answerTo<Outline[]>(host, { kind: "outline", sources: sources.map(sent) });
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
  const installed = foreign.length > 0 ? host.installed(foreign) : { packages: [], sitePaths: [] };
  const wanted = folder.files.map((name) => wantedFile(name, definitions.get(name), folder, used));
  return { host, folder, definitions, wanted, ...installed };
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
