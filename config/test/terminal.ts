import { spawn } from "@lydell/node-pty";
import xterm from "@xterm/headless";
import { expect, onTestFinished, vi } from "vitest";
import { ENV, folder, MAIN } from "./tapete.js";

export const KEYS = {
  esc: "\x1b",
  ctrlC: "\x03",
  ctrlZ: "\x1a",
  ctrlBackslash: "\x1c",
  up: "\x1b[A",
  down: "\x1b[B",
  right: "\x1b[C",
  left: "\x1b[D",
};

/** Says that a job has stopped, and whether the modes are the shell's. Enter then resumes it. */
const RESUME_ON_ENTER = `
    while [ $status -gt 128 ] && kill -l $status | grep -qE "TSTP|STOP"; do
      left=$(stty -g)
      stty "$before"
      [ "$left" = "$before" ] && echo "stopped with modes kept" || echo "stopped"
      read _
      fg > /dev/null
      status=$?
    done`;

/**
 * Runs the built command in a real pseudo-terminal, with an emulator that keeps its screen.
 * With `jobs` the shell has job control, and "with a parent" adds a process to the job, as `npx` does.
 */
export function inTerminal(args, { cols = 80, rows = 24, env = {}, jobs = false } = {}) {
  const command = `sh -c 'echo "pid $$"; exec "$@"' sh "${process.execPath}" "${MAIN}" ${args}`;
  const script = `
    trap : INT
    ${jobs ? "set -m" : ""}
    before=$(stty -g)
    ${jobs === "with a parent" ? `(${command}; exit $?)` : command}
    status=$?
    ${jobs ? RESUME_ON_ENTER : ""}
    [ "$(stty -g)" = "$before" ] && echo "modes kept"
    echo "exit $status."
    read _`;
  const variables = Object.entries({ ...ENV, ...env }).filter(([, value]) => value !== undefined);
  const pty = spawn("sh", ["-c", script], {
    name: "xterm-256color",
    cols,
    rows,
    cwd: folder,
    env: Object.fromEntries(variables),
  });
  const emulator = new xterm.Terminal({ cols, rows, allowProposedApi: true });
  let raw = "";
  pty.onData((data) => {
    raw += data;
    emulator.write(data);
  });
  onTestFinished(() => pty.kill());

  const screen = () => {
    const buffer = emulator.buffer.active;
    return Array.from({ length: buffer.length }, (_, y) =>
      buffer.getLine(y).translateToString(true),
    ).join("\n");
  };
  const until = (check) => vi.waitFor(check, { timeout: 20_000, interval: 5 });
  const shows = (text) => until(() => expect(screen()).toMatch(text));
  const expectRestored = () => {
    expect(emulator.buffer.active.type).toBe("normal");
    expect(emulator.modes).toMatchObject({ wraparoundMode: true, mouseTrackingMode: "none" });
    expect(raw.lastIndexOf("\x1b[?25h")).toBeGreaterThanOrEqual(raw.lastIndexOf("\x1b[?25l"));
  };

  return {
    screen,
    expectRestored,
    reportsMouse: () => emulator.modes.mouseTrackingMode !== "none",
    /** Presses and releases a mouse button on a character cell, counted from 0. */
    click(row, column, button = 0) {
      const report = `\x1b[<${button};${column + 1};${row + 1}`;
      pty.write(`${report}M${report}m`);
    },
    shows,
    until,
    raw: () => raw,
    type: (keys) => pty.write(keys),
    signal: (name) => process.kill(Number(/pid (\d+)/.exec(raw)[1]), name),
    resize(cols, rows) {
      emulator.resize(cols, rows);
      pty.resize(cols, rows);
    },
    /** Waits for the command to end, and checks that it left the terminal as it found it. */
    async exitsWith(status) {
      await shows(/exit \d+\./);
      expect(screen()).toContain(`modes kept\nexit ${status}.`);
      expect(screen()).toMatch(/^pid \d+/);
      expectRestored();
    },
  };
}
