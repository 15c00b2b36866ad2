import { createHash } from "node:crypto";
import {
  assemble,
  inLab,
  inLanguage,
  readLabFolder,
  refuseIfSolutionFails,
  SolutionError,
  verified,
  type LabFolder,
  type Verification,
} from "@tapete/judge/lab";
import { linesOf, type Lab, type Lang } from "@tapete/judge/model";
import { pythonOn } from "@tapete/judge/python";
import { nodeIn } from "../languages/node/node.js";
import { pascalIn } from "../languages/pascal/pascal.js";
import { pythonHost } from "../languages/python/host.js";
import type { Sandbox } from "../process/sandbox.js";
import { filesAt } from "./files.js";
import { locateLab, type Location } from "./locate.js";

/** A lab, and the sandbox that all its work runs in. */
export interface OpenLab extends Lab {
  readonly sandbox: Sandbox;
  /** Tells it from another lab, even one with the same name and ids. */
  readonly digest: string;
  /** Sentences for the lecturer, of what may make a mark wrong. */
  readonly warnings: readonly string[];
}

/** Opens a built-in lab or a folder. It is refused if its solution fails, or its toolchain is missing. */
export async function openLab(lab: string, sandbox: Sandbox, wanted?: Lang): Promise<OpenLab> {
  const location = locateLab(lab);
  const assembled = await inLab(lab, () => assemble(folderAt(location, sandbox)));
  // The built-in labs are verified before they ship.
  if (!location.isBuiltIn) await inLab(lab, () => refuseIfSolutionFails(assembled));
  const warnings = location.isBuiltIn ? [] : await assembled.doubts(false);
  const lang = wanted ?? location.lang ?? assembled.lang;
  const { folder } = assembled;
  return {
    ...inLanguage(assembled, folder.settings, lang),
    sandbox,
    warnings,
    digest: digestOf(folder),
  };
}

/** Of what the lab asks: its solution and the tests that are handed out. */
function digestOf({ files, solution, shown }: LabFolder): string {
  const texts = [...solution, ...shown].map(({ path, text }) => [path, linesOf(text)]);
  return createHash("sha256")
    .update(JSON.stringify([files, texts]))
    .digest("base64url");
}

export async function verifyLab(lab: string, sandbox: Sandbox): Promise<Verification> {
  const location = locateLab(lab);
  try {
    return await inLab(lab, () => verified(folderAt(location, sandbox)));
  } catch (error) {
    if (error instanceof SolutionError)
      return { kind: "refused", isFit: false, message: error.message };
    throw error;
  }
}

export function folderAt(location: Location, sandbox: Sandbox): LabFolder {
  const python = pythonOn(pythonHost(sandbox));
  return readLabFolder(filesAt(location), [python, pascalIn(sandbox), nodeIn(sandbox)]);
}
