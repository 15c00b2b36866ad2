import type { ClassOptions } from "@tapete/classroom";
import { LANGS, type Lang } from "@tapete/judge/model";
import { jsonOption } from "@tapete/terminal";
import { Option, type Command } from "commander";
import type { CheckOptions } from "./student.js";

const LAB =
  "a lab's folder, or solitaire (Pascal), memory or geometry (Python), or adt (TypeScript)";
const WEIGHTS = [
  "--weights <FILE>",
  "a JSON object from a check's id, or a part, to its weight",
] as const;
const SANDBOX = ["--sandbox", "refuse to run the work unless bubblewrap can confine it"] as const;
const NO_SANDBOX = ["--no-sandbox", "run the work with your own permissions"] as const;

function langOption(): Option {
  return new Option(
    "--lang <L>",
    "the language of what students read (default: the lab's, or en)",
  ).choices(LANGS);
}

export function addLabCommands(program: Command): void {
  const group = program.command("lab").description("write, hand out, check and mark labs");

  group
    .command("copy")
    .description("make a lab of your own to change; no file is ever overwritten")
    .argument("<LAB>", LAB)
    .argument("<FOLDER>", "where to write it")
    .action(async (lab: string, folder: string) => (await import("./write.js")).copy(lab, folder));

  group
    .command("verify")
    .description("list a lab's checks, and say whether it is fit to mark with")
    .argument("<LAB>", LAB)
    .option(...SANDBOX)
    .option(...NO_SANDBOX)
    .action(async (lab: string, options: { sandbox?: boolean }) =>
      (await import("./write.js")).verify(lab, options),
    );

  group
    .command("starter")
    .description("write the files to fill in; none is ever overwritten")
    .argument("<LAB>", LAB)
    .argument("<FOLDER>", "where to write them")
    .addOption(langOption())
    .option(...SANDBOX)
    .option(...NO_SANDBOX)
    .action(async (lab: string, folder: string, options: { lang?: Lang; sandbox?: boolean }) =>
      (await import("./student.js")).starter(lab, folder, options),
    );

  group
    .command("page")
    .description("write a web page in which students check their Python; it never overwrites")
    .argument("<LAB>", "a Python lab's folder, or memory or geometry")
    .argument("<FILE.html>", "where to write it")
    .addOption(langOption())
    .option(...SANDBOX)
    .option(...NO_SANDBOX)
    .action(async (lab: string, file: string, options: { lang?: Lang; sandbox?: boolean }) =>
      (await import("./student.js")).page(lab, file, options),
    );

  group
    .command("check")
    .description("score one student's work, and show each fault")
    .argument("<LAB>", LAB)
    .argument("[PATH]", "a folder, a zip or a file", ".")
    .addOption(jsonOption())
    .option(...WEIGHTS)
    .addOption(langOption())
    .option(...SANDBOX)
    .option(...NO_SANDBOX)
    .action(async (lab: string, path: string, options: CheckOptions) =>
      (await import("./student.js")).check(lab, path, options),
    );

  group
    .command("mark")
    .description("mark a class, and write the marks and each student's feedback")
    .argument("<LAB>", LAB)
    .argument(
      "<CLASS...>",
      "a download from Moodle, Canvas or Blackboard, or any folder or zip with a folder, zip or file a student; work in a later one replaces earlier work",
    )
    .requiredOption("--output <FOLDER>", "where to write")
    .option("--worksheet <FILE>", "Moodle's grading worksheet, to fill in")
    .option(...WEIGHTS)
    .option(
      "--adjust <FILE>",
      "a CSV of your own scores, penalties and comments; written if absent",
    )
    .addOption(langOption())
    .option(...SANDBOX)
    .option(...NO_SANDBOX)
    .action(async (lab: string, paths: string[], options: ClassOptions) =>
      (await import("./mark.js")).mark(lab, paths, options),
    );
}
