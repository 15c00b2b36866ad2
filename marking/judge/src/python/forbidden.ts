import { fileOfPart } from "../lab/folder.js";
import { TO_START } from "../model/limits.js";
import { wordsIn } from "../model/text.js";
import type { Search } from "../suites/bans.js";
import { examplesIn } from "../suites/examples/plan.js";
import type { PythonLab } from "./lab.js";
import { moduleOf, type Where } from "./protocol.js";
import type { Session } from "./session.js";

export async function useOf(
  session: Session,
  part: string,
  names: readonly string[],
): Promise<Search> {
  const { lab } = session;
  const { folder, programs } = lab;
  const own = fileOfPart(part, folder);
  const files = own === undefined ? folder.files : [own];
  const isProgram = files.some((file) => programs.includes(file));
  const parts = new Set(
    [...lab.written.files, ...folder.varied, ...folder.units].map((each) => each.part),
  );
  // A part with no file of its own may test any.
  const isShared =
    !isProgram && parts.size > 1 && [...parts].some((each) => !fileOfPart(each, folder));
  const tested = isShared ? wordsOfPart(part, lab) : lab.written.words;
  const given = folder.given.filter(({ name }) => name.endsWith(".py"));
  const request = {
    ...{ kind: "forbidden", modules: files.map(moduleOf), names, isProgram, isShared },
    taken: folder.files
      .flatMap((path) => lab.outlines.get(path)?.names ?? [])
      .filter((name) => tested.has(name)),
    // Given code may call the work too.
    mentioned: [...new Set([...tested, ...given.flatMap(({ text }) => wordsIn(text))])],
  };
  let found: { use?: Where & { name: string }; isSure?: boolean } = {};
  const { end } = await session.ask(request, {
    seconds: () => TO_START.seconds,
    hear: (message) => (found = message as typeof found),
  });
  if (end) return { kind: "unknown", doubt: { kind: "inconclusive", code: part, end } };
  if (found.use) {
    const use = { name: found.use.name, place: session.place(found.use) };
    if (found.isSure) return { kind: "found", ...use };
    return { kind: "unknown", doubt: { kind: "mayBeForbidden", ...use } };
  }
  const picked = files.map((file) => session.layout.picked.get(file)!);
  const [doubt] = picked.flatMap((file) => ("doubt" in file ? file.doubt : []));
  return doubt ? { kind: "unknown", doubt } : { kind: "none" };
}

/** A name that its tests only import is not reached, unless they use it under another. */
function wordsOfPart(part: string, { written, folder }: PythonLab): Set<string> {
  const texts = [
    ...examplesIn(written.files.filter((each) => each.part === part)).map(({ code }) => code),
    ...[...folder.varied, ...folder.units].flatMap((each) =>
      each.part === part ? each.file.text : [],
    ),
  ];
  const used = texts.map((text) =>
    text.replace(/\bimport (\([^)]*\)|[^;\n"']*)/g, (names) => (/\bas\b/.test(names) ? names : "")),
  );
  return new Set(used.flatMap(wordsIn));
}
