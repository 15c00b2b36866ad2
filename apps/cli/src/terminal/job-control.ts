import type { Key } from "node:readline";
import { exitOn } from "@tapete/terminal";

/** Windows has neither SIGTSTP nor SIGQUIT. */
const HAS_JOB_CONTROL = process.platform !== "win32";
const CTRL_BACKSLASH = "\x1c";
/** To `kill`, this is every process of the job. A shell takes over only when `npx` has stopped too. */
const WHOLE_JOB = 0;

/** Raw mode turns off the keys that send signals. This sends them, and suspends a screen cleanly. */
export class JobControl {
  readonly #leave: () => void;
  readonly #comeBack: () => void;

  /** `leave` hands the terminal to the shell, and `comeBack` takes it again. */
  constructor(leave: () => void, comeBack: () => void) {
    this.#leave = leave;
    this.#comeBack = comeBack;
    process.on("SIGTSTP", this.#suspend).on("SIGCONT", this.#onContinue);
  }

  /** Acts on Ctrl-C, Ctrl-Z and Ctrl-\, and says whether the key was one of them. */
  handles({ ctrl, name, sequence }: Key): boolean {
    if (ctrl && name === "c") exitOn("SIGINT");
    if (sequence === CTRL_BACKSLASH) exitOn(HAS_JOB_CONTROL ? "SIGQUIT" : "SIGINT");
    if (!ctrl || name !== "z") return false;
    if (HAS_JOB_CONTROL) this.#suspend();
    return true;
  }

  end(): void {
    process.off("SIGTSTP", this.#suspend).off("SIGCONT", this.#onContinue);
  }

  /** SIGSTOP gives no warning, and the shell may have changed the terminal since. */
  readonly #onContinue = (): void => {
    this.#leave();
    this.#comeBack();
    // A stopped job is not told of a new window size. This makes Node ask for it.
    process.kill(process.pid, "SIGWINCH");
  };

  readonly #suspend = (): void => {
    this.#leave();
    // With no listener the signal stops the process, so `kill` returns after `fg`. It returns at
    // once, and no SIGCONT follows, where there is no shell to resume the job.
    process.off("SIGTSTP", this.#suspend);
    process.kill(WHOLE_JOB, "SIGTSTP");
    process.on("SIGTSTP", this.#suspend);
    this.#comeBack();
  };
}
