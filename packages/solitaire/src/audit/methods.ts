import { ContainerError } from "./container-error.js";

/** Those that a game calls. It never peeks at the queue. */
const METHODS = {
  queue: ["enqueue", "dequeue", "isEmpty"],
  stack: ["push", "pop", "peek", "isEmpty"],
};

/** Returns `container`, or throws a `ContainerError` that names the methods that it lacks. */
export function withMethods<Container>(kind: "queue" | "stack", container: Container): Container {
  const members = Object(container) as Record<string, unknown>;
  const missing = METHODS[kind].filter((name) => typeof members[name] !== "function");
  if (missing.length === 0) return container;
  throw new ContainerError(
    kind,
    `has no method ${missing.map((name) => `${name}()`).join(" or ")}`,
  );
}
