import { emitKeypressEvents, type Interface, type Key } from "node:readline";
import stringWidth from "string-width";
import { exitOn, onAnyExit } from "../exit.js";
import type { Block, WindowSize } from "./layout.js";
import { print } from "./output.js";

/** An interactive screen's state. It knows nothing of the terminal. */
export interface Scene {
  draw(window: WindowSize): Block;
  /** Takes any key but ESC and Ctrl-C, by its `node:readline` name. */
  press(key: string | undefined): void;
  /** What should happen next if no key comes first. */
  readonly scheduled?: Scheduled | undefined;
  readonly finished: boolean;
}

export interface Scheduled {
  readonly milliseconds: number;
  readonly run: () => void;
}

// The alternate screen leaves the scrollback alone. The others hide the cursor and clip long lines.
const ENTER = "\x1b[?1049h\x1b[?25l\x1b[?7l";
const LEAVE = "\x1b[?7h\x1b[?25h\x1b[?1049l";
const EMOJI = new RegExp("\\p{RGI_Emoji}", "gv");
/** An ESC byte with nothing after it for this long is the ESC key, not the start of an arrow. */
const ESCAPE_MILLISECONDS = 100;

/** Whether there is both a keyboard to read and a screen to draw on. */
export function isInteractive(): boolean {
  return process.stdin.isTTY && process.stdout.isTTY;
}

/** Shows a scene until it finishes or ESC is pressed, and leaves its last frame in the scrollback. */
export async function show(scene: Scene): Promise<void> {
  const restore = onAnyExit(restoreTerminal);
  process.stdin.setRawMode(true);
  process.stdout.write(ENTER);
  try {
    await interact(scene);
  } finally {
    restore();
  }
  print(...scene.draw(windowSize()));
}

function interact(scene: Scene): Promise<void> {
  return new Promise((resolve, reject: (reason: Error) => void) => {
    let scheduled: Scheduled | undefined;
    let timer: NodeJS.Timeout | undefined;

    function stop(error?: Error): void {
      clearTimeout(timer);
      process.stdin.off("keypress", onKey).pause();
      process.stdout.off("resize", redraw);
      if (error) reject(error);
      else resolve();
    }

    function update(change?: () => void): void {
      try {
        change?.();
        if (scene.finished) return stop();
        drawFrame(scene);
      } catch (error) {
        return stop(error as Error);
      }
      if (scene.scheduled === scheduled) return;
      clearTimeout(timer);
      scheduled = scene.scheduled;
      if (scheduled) timer = setTimeout(update, scheduled.milliseconds, scheduled.run);
    }

    function onKey(_: string, key: Key): void {
      if (key.ctrl && key.name === "c") exitOn("SIGINT");
      else if (key.name === "escape") stop();
      else update(() => scene.press(key.name));
    }

    const redraw = (): void => update();
    emitKeypressEvents(process.stdin, {
      escapeCodeTimeout: ESCAPE_MILLISECONDS,
    } as unknown as Interface);
    process.stdin.on("keypress", onKey);
    process.stdout.on("resize", redraw);
    redraw();
  });
}

function drawFrame(scene: Scene): void {
  const window = windowSize();
  const frame = scene.draw(window);
  // Each row is erased and rewritten in one go, which does not flicker as clearing the screen does.
  const rows = Array.from(
    { length: window.rows },
    (_, row) => `\x1b[2K${pinned(frame[row] ?? "")}`,
  );
  process.stdout.write(`\x1b[H${rows.join("\r\n")}`);
}

/** Terminals disagree on how wide some emoji are, so the column after each is set outright. */
function pinned(line: string): string {
  return line.replace(EMOJI, (emoji, at: number) => {
    return `${emoji}\x1b[${stringWidth(line.slice(0, at) + emoji) + 1}G`;
  });
}

function windowSize(): WindowSize {
  // A terminal that does not know its size reports 0.
  return { columns: process.stdout.columns || 80, rows: process.stdout.rows || 24 };
}

function restoreTerminal(): void {
  process.stdout.write(LEAVE);
  process.stdin.setRawMode(false);
}
