import type { LabFolder } from "../lab/folder.js";
import { Source } from "../model/source.js";
import { answerTo } from "./host.js";
import type { PythonLab } from "./lab.js";
import { moduleOf, sent } from "./protocol.js";

/** A starter made from the solution, with only the methods whose names are `used`. */
export async function starterOf(
  { host, folder }: PythonLab,
  used: readonly string[],
): Promise<Source[]> {
  const { solution } = folder;
  if (solution.length === 0) return [];
  const texts = await answerTo<string[]>(host, {
    kind: "starter",
    sources: solution.map(sent),
    used,
  });
  return solution.map(({ name }, at) => new Source(name, texts[at]! + selfTest(name, folder)));
}

/** What runs the tests of a module when a student presses F5 on it. */
function selfTest(fileName: string, { tests }: LabFolder): string {
  const ofPart = tests.filter(({ part }) => part === moduleOf(fileName));
  const naming = tests.filter(({ file }) => file.text.includes(moduleOf(fileName)));
  const names = (ofPart.length > 0 ? ofPart : naming).map(({ file }) => JSON.stringify(file.name));
  if (names.length === 0) return "";
  return `

if __name__ == "__main__":
    import doctest

    for tests in [${names.join(", ")}]:
        if doctest.testfile(tests, encoding="utf-8", optionflags=doctest.FAIL_FAST).failed:
            break
    else:
        print("All the examples passed.")
`;
}
