import { randomUUID } from "node:crypto";
import {
  accessSync,
  constants,
  existsSync,
  fstatSync,
  statSync,
  unlinkSync,
  type Stats,
} from "node:fs";
import { chmod, chown, realpath, rename, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { isSystemError } from "@tapete/errors/system";
import { onAnyExit } from "@tapete/terminal";
import { UsageError } from "../errors.js";
import { fileError } from "../files.js";

/** Names that promise another kind of picture, or a table. */
const OTHER_FORMAT =
  /\.(png|jpe?g|gif|webp|avif|heic|bmp|tiff?|ico|[ew]mf|svgz|pdf|e?ps|[ct]sv|xlsx?|ods)$/i;
const ANY_WRITE_PERMISSION = 0o222n;

/** Refuses an output that should not be written, before any time goes into drawing. */
export function checkOutput(output: string, input: string): void {
  let fault: string | undefined;
  try {
    fault = whyNotReplace(output, input);
  } catch (error) {
    throw isSystemError(error) ? fileError("write", output, error) : error;
  }
  if (OTHER_FORMAT.test(output)) fault ??= "the picture is SVG, so end its name with .svg";
  if (fault) throw new UsageError(`Cannot write ${output}: ${fault}`);
}

/** Writes the whole picture, or else leaves the file as it was. */
export async function savePicture(output: string, svg: string): Promise<void> {
  try {
    const old = statSync(output, { throwIfNoEntry: false });
    // Renaming over a device or a pipe would replace it.
    if (old && !old.isFile()) await writeFile(output, svg);
    else await replace(old ? await realpath(output) : output, svg, old);
  } catch (error) {
    throw isSystemError(error) ? fileError("write", output, error) : error;
  }
}

function whyNotReplace(output: string, input: string): string | undefined {
  // An inode number can be too large for a double.
  const options = { bigint: true, throwIfNoEntry: false } as const;
  const old = statSync(output, options);
  if (!old?.isFile()) return undefined;
  // An input that cannot be reached is reported when it is read.
  const source =
    input === "-"
      ? fstatSync(0, options)
      : existsSync(input)
        ? statSync(input, options)
        : undefined;
  if (old.ino === source?.ino && old.dev === source.dev) {
    return "it is the input file. Choose another --output";
  }
  // A rename heeds only the folder's permissions, and `access` lets root write anything.
  if ((old.mode & ANY_WRITE_PERMISSION) === 0n) return "it is read-only";
  accessSync(output, constants.W_OK);
  return undefined;
}

async function replace(path: string, text: string, old: Stats | undefined): Promise<void> {
  const draft = join(dirname(path), `.tapete-${randomUUID()}`);
  const removeDraft = onAnyExit(() => existsSync(draft) && unlinkSync(draft));
  try {
    await writeFile(draft, text, { flag: "wx", mode: old?.mode, flush: true });
    if (old) {
      // Only root may give a file away, and some disks keep neither owners nor permissions.
      await chown(draft, old.uid, old.gid).catch(() => undefined);
      await chmod(draft, old.mode).catch(() => undefined);
    }
    await rename(draft, path);
  } finally {
    removeDraft();
  }
}
