import { spawn } from "@lydell/node-pty";
import xterm from "@xterm/headless";
import { expect, onTestFinished, vi } from "vitest";
import { ENV, folder, MAIN } from "./tapete.js";

export const KEYS = {
  esc: "\x1b",
  ctrlC: "\x03",
  up: "\x1b[A",
  down: "\x1b[B",
  right: "\x1b[C",
  left: "\x1b[D",
};

/** Runs the built command in a real pseudo-terminal, with an emulator that keeps its screen. */
export function inTerminal(args, { cols = 80, rows = 24, env = {} } = {}) {
  const script = `
    trap : INT
    before=$(stty -g)
    sh -c 'echo "pid $$"; exec "$@"' sh "${process.execPath}" "${MAIN}" ${args}
    status=$?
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

  return {
    screen,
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
      expect(emulator.buffer.active.type).toBe("normal");
      expect(emulator.modes.wraparoundMode).toBe(true);
      expect(raw.lastIndexOf("\x1b[?25h")).toBeGreaterThanOrEqual(raw.lastIndexOf("\x1b[?25l"));
    },
  };
}
