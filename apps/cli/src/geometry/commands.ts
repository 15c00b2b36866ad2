import { InvalidArgumentError, Option, type Command } from "commander";
import type { DrawOptions } from "./draw.js";
import type { SelectOptions } from "./select.js";

const FILE = "a CSV file with the columns x, y and mida, or - for standard input";
const NUMBER = /^[+-]?(?:\d+(?:\.\d*)?|\.\d+)(?:e[+-]?\d+)?$/i;

export function addGeometryCommands(program: Command): void {
  const group = program.command("geometry").description("select and draw squares from a CSV file");

  group
    .command("select")
    .description("print the vertex of each square that is large enough, contains a point, or both")
    .argument("<FILE>", FILE)
    .option("--area <A>", "keep squares whose area is greater than this", once(parseArea))
    .option("--point <X,Y>", "keep squares that contain this point", once(parsePoint))
    .option("--csv", "print the header and the matching rows, with every column")
    .addOption(decimalOption())
    .action(async (file: string, options: SelectOptions) =>
      (await import("./select.js")).select(file, options),
    );

  group
    .command("draw")
    .description("draw the squares as SVG, using the columns color and ple if there are any")
    .argument("<FILE>", FILE)
    .option("--output <FILE>", "where to write the SVG (default: standard output)", once(String))
    .addOption(decimalOption())
    .action(async (file: string, options: DrawOptions) =>
      (await import("./draw.js")).draw(file, options),
    );
}

function decimalOption(): Option {
  return new Option("--decimal <MARK>", "the file's decimal mark: point or comma").argParser(
    once(parseMark),
  );
}

/** Refuses a repeated option, whose first value would otherwise be dropped without a word. */
function once<T>(parse: (text: string) => T): (text: string, previous: T | undefined) => T {
  return (text, previous) => {
    if (previous !== undefined) throw new InvalidArgumentError("Give this option only once.");
    return parse(text);
  };
}

function parseMark(text: string): string {
  if (text === "point" || text === "comma") return text;
  throw new InvalidArgumentError("Give point or comma.");
}

// The numbers stay as text, since a double would round them before they are compared.

function parseArea(text: string): string {
  if (isNumber(text.trim())) return text;
  throw new InvalidArgumentError("Give a number, such as 25 or 2.5.");
}

function parsePoint(text: string): SelectOptions["point"] {
  // npm's shim for PowerShell passes 14,12 on as "14 12".
  const [x = "", y = "", ...more] = text
    .split(text.includes(",") ? "," : " ")
    .map((part) => part.trim());
  if (isNumber(x) && isNumber(y) && more.length === 0) return { x, y };
  throw new InvalidArgumentError("Give two numbers and a comma, such as -3,4 or 1.5,2.");
}

function isNumber(text: string): boolean {
  return NUMBER.test(text) && Number.isFinite(Number(text));
}
