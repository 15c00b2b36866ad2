import { fileOfPart } from "../lab/folder.js";
import { TO_START } from "../model/limits.js";
import type { Search } from "../suites/bans.js";
import { moduleOf, type Where } from "./protocol.js";
import type { Session } from "./session.js";

export async function useOf(
  session: Session,
  part: string,
  names: readonly string[],
): Promise<Search> {
  const { folder, taken, mentioned, programs } = session.lab;
  const own = fileOfPart(part, folder);
  const files = own === undefined ? folder.files : [own];
  const isProgram = files.some((file) => programs.includes(file));
  const request = {
    kind: "forbidden",
    modules: files.map(moduleOf),
    names,
    taken,
    mentioned,
    isProgram,
  };
  let use = undefined as (Where & { name: string }) | undefined;
  const { end } = await session.ask(request, {
    seconds: () => TO_START.seconds,
    hear: (message) => ({ use } = message as { use: typeof use }),
  });
  if (end) return { kind: "unknown", doubt: { kind: "inconclusive", code: part, end } };
  if (use) return { kind: "found", name: use.name, place: session.place(use) };
  const picked = files.map((file) => session.layout.picked.get(file)!);
  const [doubt] = picked.flatMap((file) => ("doubt" in file ? file.doubt : []));
  return doubt ? { kind: "unknown", doubt } : { kind: "none" };
}
