// released/outputs.json is what commit fb04d26 printed. Scripts rely on it, so it is never rewritten.
import { readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { ROOT, tapete } from "../../config/test/tapete.js";

const cwd = `${ROOT}e2e/together/released`;
const OUTPUTS = JSON.parse(readFileSync(`${cwd}/outputs.json`, "utf8"));

describe("what the first release printed", () => {
  it.each(OUTPUTS)("still holds for $command", ({ command, status, stdout }) => {
    const result = tapete(command, { cwd });
    expect(result.status).toBe(status);
    // JSON may gain fields, and of a game's text for people only the flips are a seed's doing.
    if (command.endsWith("--json"))
      expect(JSON.parse(result.stdout)).toMatchObject(JSON.parse(stdout));
    else if (command.startsWith("memory play"))
      expect(result.stdout.match(/flips.*/g)).toEqual(stdout.match(/flips.*/g));
    else expect(result.stdout).toBe(stdout);
  });
});
