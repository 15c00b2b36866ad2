import { inspect } from "node:util";
import { trace as traceCalls, type TraceStep } from "@tapete/card-adt/testing";
import { EXIT_IMPLEMENTATION, messageOf, UsageError } from "../errors.js";
import { print } from "../terminal/output.js";
import { printable } from "../terminal/printable.js";
import { paint } from "../terminal/style.js";
import { hosting, withinTimeLimit } from "./guest.js";
import { loadModule } from "./load.js";

export function trace(
  name: string,
  calls: string,
  { capacity }: { capacity: number },
): Promise<void> {
  return hosting([name], async () => {
    const steps = await start(name, calls, capacity);
    print(
      printable(`${name}, capacity ${capacity}`),
      paint(row("call", "result", "expected", "fields"), "dim"),
    );
    for (;;) {
      const step = withinTimeLimit(() => steps.next());
      if (step.done) return;
      if (!step.value.passed) process.exitCode = EXIT_IMPLEMENTATION;
      print(line(step.value));
    }
  });
}

async function start(name: string, calls: string, capacity: number): Promise<Iterator<TraceStep>> {
  const module = await loadModule(name);
  try {
    return traceCalls(module, calls, capacity);
  } catch (error) {
    throw new UsageError(`${name}: ${messageOf(error)}`);
  }
}

function line({ call, actual, expected, passed, container }: TraceStep): string {
  const text = printable(row(call, actual, expected, fields(container)));
  return passed ? text : paint(`${text}  <- wrong`, "red");
}

function row(call: string, result: string, expected: string, fields: string): string {
  return `${call.padEnd(12)} ${result.padEnd(10)} ${expected.padEnd(13)} ${fields}`;
}

function fields(container: unknown): string {
  const options = { depth: 60, breakLength: Infinity, compact: true, maxArrayLength: 1001 };
  if (typeof container !== "object" || container === null || inspect.custom in container) {
    return inspect(container, options);
  }
  // An object literal's methods are own properties too, and would bury its fields.
  const data = Object.entries(container).filter(([, value]) => typeof value !== "function");
  if (data.length === 0) return "(none to see: #private fields and closures are hidden)";
  return inspect(Object.fromEntries(data), options);
}
