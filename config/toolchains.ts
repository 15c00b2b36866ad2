// Which tests can run here. As vitest's global setup, it also says which cannot.
import { spawnSync } from "node:child_process";

const answers = (program: string, ...args: string[]): boolean =>
  spawnSync(program, args).status === 0;

export const HAS_PASCAL = answers("fpc", "-iV");
export const HAS_PYTHON = answers("python3", "--version");
// To import it would take ten times as long, in every process that runs tests.
export const HAS_PYTEST = answers(
  "python3",
  "-c",
  "import importlib.util as u; assert u.find_spec('pytest')",
);
export const HAS_SANDBOX = answers(
  "bwrap",
  ..."--unshare-all --ro-bind / / --proc /proc true".split(" "),
);

export default function setup(): void {
  const missing = [
    ...(HAS_PASCAL ? [] : ["Free Pascal (fpc)"]),
    ...(HAS_PYTHON ? [] : ["python3"]),
    ...(HAS_PYTEST ? [] : ["pytest"]),
    ...(HAS_SANDBOX ? [] : ["a bubblewrap that works (bwrap)"]),
  ];
  if (missing.length === 0) return;
  if (process.env.REQUIRE_TOOLCHAINS)
    throw new Error(`Cannot test without ${missing.join(" and ")}`);
  console.warn(`Skipping the tests that need ${missing.join(" or ")}: not installed.`);
}
