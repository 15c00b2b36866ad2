import type { Point } from "@tapete/geometry";
import { InvalidArgumentError, Option, type Command } from "commander";
import type { DrawOptions } from "./draw.js";
import { plainNumber } from "./numbers.js";
import type { SelectOptions } from "./select.js";

const FILE = "a CSV file with the columns x, y and mida, or - for standard input";

export function addGeometryCommands(program: Command): void {
  const group = program.command("geometry").description("select and draw squares from a CSV file");

  group
    .command("select")
    .description("print the vertex of each square that is large enough and contains a point")
    .argument("<FILE>", FILE)
    .requiredOption("--area <A>", "keep squares whose area is greater than this", parseArea)
    .requiredOption("--point <X,Y>", "keep squares that contain this point", parsePoint)
    .addOption(decimalOption())
    .action(async (file: string, options: SelectOptions) =>
      (await import("./select.js")).select(file, options),
    );

  group
    .command("draw")
    .description("draw the squares as SVG, using the columns color and ple if there are any")
    .argument("<FILE>", FILE)
    .option("--output <FILE>", "where to write the SVG (default: standard output)")
    .addOption(decimalOption())
    .action(async (file: string, options: DrawOptions) =>
      (await import("./draw.js")).draw(file, options),
    );
}

function decimalOption(): Option {
  return new Option("--decimal <MARK>", "the file's decimal mark").choices(["point", "comma"]);
}

function parseArea(text: string): number {
  const area = plainNumber(text);
  if (area === undefined) throw new InvalidArgumentError("Give a number, such as 25 or 2.5.");
  return area;
}

function parsePoint(text: string): Point {
  const coordinates = text.split(",").map(plainNumber);
  const [x, y] = coordinates;
  if (x === undefined || y === undefined || coordinates.length > 2) {
    throw new InvalidArgumentError("Give two numbers and a comma, such as -3,4 or 1.5,2.");
  }
  return { x, y };
}
