import { cpSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { folder, ROOT, saved, tapete } from "../../config/test/tapete.js";
import { inTerminal, KEYS } from "../../config/test/terminal.js";
import { HAS_PASCAL } from "../../config/toolchains.js";
import { edited, solution } from "../../marking/runner/test/solution.js";

describe.runIf(HAS_PASCAL)("a student's Pascal unit", () => {
  const units = "units";
  cpSync(`${ROOT}labs/solitaire/solution`, `${folder}/${units}`, { recursive: true });
  const changed = (...changes) =>
    saved("changed.pas", edited(solution("solitaire"), "UPiCov.pas", ...changes)["UPiCov.pas"]);

  it.each([
    ["UPiCov", "UPiCop"],
    ["UPiCop", "UPiCop"],
  ])("plays seed 7 as ours does, with %s for the queue and %s for the stacks", (queue, stack) => {
    const { stdout } = tapete(
      `solitaire run --seed 7 --queue ${units}/${queue}.pas --stack ${units}/${stack}.pas`,
    );
    expect(stdout).toBe(tapete("solitaire run --seed 7").stdout);
  });

  it("shows its slots in a terminal", async () => {
    const terminal = inTerminal(`solitaire play --seed 7 --slots --queue ${units}/UPiCov.pas`);
    await terminal.shows("Ini = 1, Fin = 49");
    terminal.type("x");
    await terminal.shows("Ini = 2, Fin = 1");
    terminal.type(KEYS.esc);
    await terminal.exitsWith(0);
  });

  it.each([
    [["que.Fin := 1", "que.Fim := 1"], 2, /^error: Cannot load changed.pas: line \d+: /],
    [
      ["que.Ini := Siguiente(que.Ini);", "While True Do;"],
      1,
      /changed.pas: in Desencolar, it never returned/,
    ],
    [
      ["que.Ini := Siguiente(que.Ini);", "RunError(211);"],
      1,
      /changed.pas: line \d+: in Desencolar, it is not written yet/,
    ],
    [["; Encolar := True", ""], 1, /Encolar ended without setting its result/],
    [
      ["i Mod MAX + 1", "i Mod 48 + 1"],
      1,
      /The queue refused.*tapete lab check solitaire changed.pas/,
    ],
  ])("with %j ends the game with status %i", (changes, status, message) => {
    expect(tapete(`solitaire run --seed 7 --json --queue ${changed(...changes)}`)).toMatchObject({
      status,
      stdout: "",
      stderr: expect.stringMatching(message),
    });
  });
});
