// What Pascal needs to know of a lab: its given files, its deck and the names of its containers.
import { readFileSync } from "node:fs";
import { containersOf, type Container } from "@tapete/judge/containers";
import type { Deck } from "@tapete/judge/game";
import {
  innerPath,
  LabError,
  LEAST_CAPACITY,
  refuseUnknown,
  stemOf,
  type LabFolder,
} from "@tapete/judge/lab";
import type { Source } from "@tapete/judge/model";
import { shipped } from "../../shipped.js";
import type { Files } from "./fpc.js";
import { codeOf, identifiersIn } from "./source-text.js";

export interface PascalLab {
  readonly folder: LabFolder;
  readonly given: Files;
  /** The lab's own units, on which a program is judged if its student's will not do. */
  readonly standIns: Files;
  readonly deck: Deck | undefined;
  readonly containers: readonly Container[];
}

/** What a Spanish deck has. */
const MOST = { suits: 4, ranks: 12 };

/** Throws a `LabError` if lab.yaml's names are not those of the lab's code. */
export function pascalLabOf(folder: LabFolder): PascalLab {
  const { settings, given, solution, standIns } = folder;
  const deck = deckOf(folder);
  if (settings.containers && !(deck && settings.containers.units))
    throw settings.refusal(["containers"], "in Pascal, containers need their units, and a deck");
  const containers =
    settings.containers && deck
      ? containersOf(settings.containers, settings.containers.capacity ?? deck.suits * deck.ranks)
      : [];
  refuseUnknownNames(folder, containers);

  const units = [...solution, ...standIns].filter(({ name }) =>
    containers.some(({ part }) => fileOf(part) === fileOf(name)),
  );
  return {
    ...{ folder, deck, containers },
    given: new Map(
      given.map((file) =>
        isSource(file.name) ? [fileOf(file.name), file.compilable] : [innerPath(file), file.bytes],
      ),
    ),
    standIns: new Map(units.map(({ name, compilable }) => [fileOf(name), compilable])),
  };
}

export function isSource(name: string): boolean {
  return /\.(pas|pp|inc|lpr|dpr)(\.txt)?$/i.test(name);
}

/** The name under which the compiler gets a unit, or a file. */
export function fileOf(name: string): string {
  const stem = stemOf(name);
  return stem.endsWith(".inc") ? stem : `${stem}.pas`;
}

export function ourFile(name: string): Buffer {
  return readFileSync(shipped(`drivers/pascal/${name}`));
}

/** A file of ours, with the lab's names in place of `%queue.add%` and its like. */
export function withNames(name: string, { folder, deck }: PascalLab, unit = ""): Buffer {
  const { containers, deck: ofDeck } = folder.settings;
  const names: Record<string, unknown> = { ...containers, deck: ofDeck, ...deck, unit };
  const text = ourFile(name)
    .toString()
    .replace(/%(\w+)(?:\.(\w+))?%/g, (_, group: string, field?: string) => {
      const found = field
        ? (names[group] as Record<string, unknown> | undefined)?.[
            field.replace("isEmpty", "is_empty")
          ]
        : names[group];
      // A line that uses this does not compile, and so is left out.
      return typeof found === "string" || typeof found === "number"
        ? String(found)
        : "Tapete_Unnamed";
    });
  return Buffer.from(text);
}

function deckOf({ settings, given }: LabFolder): Deck | undefined {
  const names = settings.deck;
  if (!names) return undefined;
  const file = given.find(({ name }) => fileOf(name) === fileOf(names.unit));
  if (!file) throw settings.refusal(["deck", "unit"], `given/ has no ${names.unit}.pas`);
  for (const [field, name] of Object.entries(names))
    refuseAbsent(settings, ["deck", field], name, file);

  const code = codeOf(file.compilable);
  const [suits, ranks] = (["suits", "ranks"] as const).map((field) => {
    const found = new RegExp(`\\b${names[field]}\\s*=\\s*([^;]*);`, "i").exec(code);
    const value = /^\d+\s*$/.test(found?.[1] ?? "") ? Number(found![1]) : 0;
    if (value >= 1 && value <= MOST[field]) return value;
    const line = found ? code.slice(0, found.index).split("\n").length : undefined;
    throw new LabError(
      file,
      line,
      `give ${names[field]} as a constant, a plain number from 1 to ${MOST[field]}`,
    );
  }) as [number, number];
  if (suits * ranks < LEAST_CAPACITY)
    throw new LabError(file, undefined, `a deck needs at least ${LEAST_CAPACITY} cards`);
  return { suits, ranks };
}

function refuseUnknownNames(
  { settings, files, solution }: LabFolder,
  containers: readonly Container[],
): void {
  const stems = files.map((name) => name.replace(/\.\w+$/, ""));
  for (const { part, kind } of containers) {
    refuseUnknown(settings, ["containers", "units", part], part, "file to hand in called", stems);
    const names = settings.containers![kind]!;
    if (!names.type)
      throw settings.refusal(["containers", kind], `in Pascal, the ${kind} needs its type`);
    const file = solution.find(({ name }) => fileOf(name) === fileOf(part));
    for (const [field, name] of Object.entries(names))
      if (file && name) refuseAbsent(settings, ["containers", kind, field], name, file);
  }
  if (!settings.game) return;
  refuseUnknown(settings, ["game"], settings.game, "file to hand in called", stems);
  if (new Set(containers.map(({ kind }) => kind)).size < 2)
    throw settings.refusal(["game"], "the game needs containers, with a queue and a stack");
}

function refuseAbsent(
  settings: LabFolder["settings"],
  path: string[],
  name: string,
  file: Source,
): void {
  const present = [...identifiersIn(file.compilable)];
  if (!present.some((each) => each.toLowerCase() === name.toLowerCase()))
    refuseUnknown(settings, path, name, `name in ${file.path} such as`, present);
}
