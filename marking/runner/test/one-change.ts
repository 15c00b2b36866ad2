// Most tests of the solitaire lab put one fault in one file of the solution, and mark all three
// parts. To build and run the other two again would take most of their time, for the same answers.
import { vi } from "vitest";
import * as benches from "../src/languages/pascal/bench.js";
import * as programs from "../src/languages/pascal/program.js";
import { marked, solution } from "./work.js";

const SOLUTION = solution("solitaire");
const [{ benchesOf }, { gameIn }] = [benches, programs];
const known = new Map();

/** Every part is judged, but one that is still the solution's is built and run only the first time. */
export async function markOneChange(files) {
  const spies = [
    vi.spyOn(benches, "benchesOf").mockImplementation(benchesOnce),
    vi.spyOn(programs, "gameIn").mockImplementation(gameOnce),
  ];
  return marked("solitaire", files).finally(() => spies.forEach((spy) => spy.mockRestore()));
}

async function benchesOnce(builder, scripts) {
  const ofUnits = ["UPiCov", "UPiCop"].map((unit) => {
    const own = scripts.filter(({ container }) => container.part === unit);
    const run = () => benchesOf(builder, own);
    return isUnchanged(builder, unit) ? once(unit, run) : run();
  });
  return new Map((await Promise.all(ofUnits)).flatMap((each) => [...each]));
}

async function gameOnce(builder) {
  const program = await gameIn(builder);
  async function build(recipe) {
    if (recipe.unit !== "ours" && !isUnchanged(builder, program.unit)) return program.build(recipe);
    const { table, ...built } = await once(recipe, () => program.build(recipe));
    const play = (keyboard) => once([recipe, keyboard], () => table.play(keyboard));
    return { ...built, table: { ...table, play } };
  }
  return isUnchanged(builder, "solit") ? { ...program, build } : program;
}

function isUnchanged(builder, part) {
  return builder.handedIn(part).text === SOLUTION[`${part}.pas`];
}

function once(subject, run) {
  const key = JSON.stringify(subject);
  if (!known.has(key)) known.set(key, run());
  return known.get(key);
}
