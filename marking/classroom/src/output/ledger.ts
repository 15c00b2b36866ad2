// The ledger is what a run leaves for the next: the paths that it wrote, one a line, and then a
// line of JSON. The first release wrote only the paths, and skips any other line.
import { createHash } from "node:crypto";
import { linesOf } from "@tapete/judge/model";
import { moodleLabel } from "../platforms/platforms.js";

export const LEDGER = ".tapete-files";
/** Where the copies go of files that were edited, and of marks that a run has changed. */
export const KEPT = "kept";

export interface Ledger {
  /** The digest of each file that was written, where the ledger has one. */
  readonly files: ReadonlyMap<string, string | undefined>;
  readonly students: readonly Listed[];
  /** A digest of the lab. Earlier releases recorded none. */
  readonly lab?: string | undefined;
  /** The file of adjustments that the run read. */
  readonly adjustments?: string | undefined;
}

export interface Listed {
  readonly key: string;
  readonly name: string;
  /** A digest of what they handed in. */
  readonly work?: string;
  /** As `scoreText` gives it. Earlier releases recorded none. */
  readonly score?: string | undefined;
}

interface Stored extends Omit<Ledger, "files"> {
  readonly digests: Record<string, string>;
}

/** Only these, and only if the ledger lists them, may be replaced or removed. */
const OUR_FILE =
  /^(?:marks\.csv|index\.html|worksheet\.csv|feedback\.zip|feedback\/(?!\.\.?\/)([^/\\]+)\/feedback\.html)$/;
const OUR_FOLDER = new RegExp(`^(feedback(/[^/]+)?|${KEPT}/\\d{4}-.*)$`);

/** Whether a run may write a file or a folder at this path of its output. */
export function isOutput(path: string): boolean {
  return OUR_FILE.test(path) || OUR_FOLDER.test(path);
}

export function digestOf(contents: string | Buffer): string {
  return createHash("sha256").update(contents).digest("base64url");
}

export function ledgerText({ files, ...rest }: Ledger): string {
  const stored = { digests: Object.fromEntries(files), ...rest };
  return [...files.keys(), JSON.stringify(stored), ""].join("\n");
}

export function parseLedger(text: string): Ledger {
  const lines = linesOf(text);
  const paths = lines.filter((line) => OUR_FILE.test(line));
  const stored = storedIn(lines.find((line) => line.startsWith("{")) ?? "");
  const folders = paths.flatMap((path) => OUR_FILE.exec(path)![1] ?? []);
  return {
    files: new Map(paths.map((path) => [path, stored?.digests[path]])),
    students: stored?.students ?? folders.map((name) => moodleLabel(name) ?? { key: name, name }),
    lab: stored?.lab,
    adjustments: stored?.adjustments,
  };
}

function storedIn(line: string): Stored | undefined {
  try {
    const stored = JSON.parse(line) as Stored;
    return stored.digests && Array.isArray(stored.students) ? stored : undefined;
  } catch {
    // The paths alone are enough to go on with.
    return undefined;
  }
}
