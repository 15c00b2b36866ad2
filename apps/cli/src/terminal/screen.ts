import type { Key } from "node:readline";
import { emit, onAnyExit, print } from "@tapete/terminal";
import stringWidth from "string-width";
import { listen } from "./input.js";
import { JobControl } from "./job-control.js";
import type { Block, Point, WindowSize } from "./layout.js";

/** An interactive screen's state. It knows nothing of the terminal. */
export interface Scene {
  draw(window: WindowSize): Block;
  /** Takes any key but ESC, Ctrl-C, Ctrl-Z and Ctrl-\, by its `node:readline` name. */
  press(key: string | undefined): void;
  /** Takes a press of the left mouse button. Without it, the mouse goes on selecting text. */
  click?(point: Point): void;
  /** What to leave in the scrollback, if not the last frame. */
  summary?(window: WindowSize): Block;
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
// These report the mouse's buttons, in the SGR form, which has no limit on the column.
const MOUSE_ON = "\x1b[?1000h\x1b[?1006h";
const MOUSE_OFF = "\x1b[?1006l\x1b[?1000l";
const EMOJI = new RegExp("\\p{RGI_Emoji}", "gv");

/** Whether there is both a keyboard to read and a screen to draw on. */
export function isInteractive(): boolean {
  return process.stdin.isTTY && process.stdout.isTTY;
}

/** Shows a scene until it finishes or ESC is pressed, and leaves its last frame in the scrollback. */
export async function show(scene: Scene): Promise<void> {
  const restore = onAnyExit(restoreTerminal);
  takeTerminal(scene);
  try {
    await interact(scene);
  } finally {
    restore();
  }
  print(...(scene.summary?.(windowSize()) ?? scene.draw(windowSize())));
}

function interact(scene: Scene): Promise<void> {
  return new Promise((resolve, reject: (reason: Error) => void) => {
    let scheduled: Scheduled | undefined;
    let timer: NodeJS.Timeout | undefined;

    function stop(error?: Error): void {
      clearTimeout(timer);
      stopListening();
      job.end();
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

    function onKey(key: Key): void {
      if (job.handles(key)) return;
      if (key.name === "escape") stop();
      else update(() => scene.press(key.name));
    }

    const redraw = (): void => update();
    const stopListening = listen(onKey, (point) => update(() => scene.click?.(point)));
    const job = new JobControl(restoreTerminal, () => {
      takeTerminal(scene);
      redraw();
    });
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
  emit(`\x1b[H${rows.join("\r\n")}`);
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

function takeTerminal(scene: Scene): void {
  process.stdin.setRawMode(true);
  emit(scene.click ? ENTER + MOUSE_ON : ENTER);
}

function restoreTerminal(): void {
  emit(MOUSE_OFF + LEAVE);
  process.stdin.setRawMode(false);
}
