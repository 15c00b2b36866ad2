import { execFileSync } from "node:child_process";

/** Applies a Python function to each of some values. */
export function inPython(definition, values) {
  const program = `import doctest, json, sys\n${definition}\nprint(json.dumps([f(x) for x in json.load(sys.stdin)]))`;
  return JSON.parse(execFileSync("python3", ["-c", program], { input: JSON.stringify(values) }));
}
