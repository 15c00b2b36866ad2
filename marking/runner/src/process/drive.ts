// Every driver of ours first sends a message to say that it has started. Until then no student's code has run.
import { MachineError, type End, type Ending } from "@tapete/judge/model";
import { endingText } from "@tapete/judge/words";
import { exitIn } from "./relaunch.js";
import { run, type Command, type Control, type RunOptions } from "./run.js";

export interface DriveOptions extends RunOptions {
  /** From here on, whatever the process spends or does is the work's doing. */
  readonly started: (control: Control) => void;
}

/** Runs a driver, and hears its later messages. Throws a `MachineError` if it never starts. */
export async function drive(command: Command, options: DriveOptions): Promise<Ending> {
  let hasStarted = false as boolean;
  let exit = undefined as End | undefined;
  const ending = await run(command, {
    ...options,
    hear(message, control) {
      // A launcher says so if its program ends, even one that never started.
      if (!hasStarted) exit ??= exitIn(message);
      if (exit) return control.stop();
      if (!hasStarted) options.started(control);
      else if (message !== "started") options.hear?.(message, control);
      hasStarted = true;
    },
  });
  if (hasStarted) return ending;

  const said = ending.output.trim().split("\n").at(-1);
  const isInSandbox = command.scratch?.sandbox.kind === "used";
  const mend = isInSandbox ? ". If the sandbox is the cause, give --no-sandbox" : "";
  throw new MachineError(
    `Cannot run ${command.launches ?? command.program}: it ${endingText(exit ?? ending)} as it started${said ? `, saying: ${said}` : ""}${mend}`,
  );
}
