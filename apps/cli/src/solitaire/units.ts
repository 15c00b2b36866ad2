import type { Containers, Queue, Stack } from "@tapete/card-adt";
import type { Storage } from "@tapete/card-adt/storage";
import { ImplementationError, InputError } from "@tapete/errors";
import { shellWord } from "@tapete/errors/shell-word";
import { isPascal, loadGuest, withinTimeLimit, type Guest } from "@tapete/guest";
import { withModulesInProcess } from "@tapete/guest/in-process";
import { ContainerError } from "@tapete/solitaire";
import { loadPascal } from "../marker.js";

const METHODS = ["enqueue", "dequeue", "push", "pop", "peek", "isEmpty"];

/** A built-in module's name or a path, for each kind of container. */
export interface UnitOptions {
  readonly queue: string;
  readonly stack: string;
}

/** The containers to inject. */
export interface Units {
  readonly containers: Containers;
  /** How the queue that was made last is stored, if that can be seen. */
  queueStorage(): Storage | undefined;
  withinTimeLimit<T>(work: () => T): T;
}

/** Lends `work` the containers that the options name. */
export function withContainers<T>(
  options: UnitOptions,
  work: (units: Units) => T | Promise<T>,
): Promise<T> {
  return withModulesInProcess([options.queue, options.stack], () => withUnits(options, work));
}

/** Only what comes out of the containers' own calls is blamed on them. */
async function withUnits<T>(
  names: UnitOptions,
  work: (units: Units) => T | Promise<T>,
): Promise<T> {
  const queues = await loadGuest(names.queue, loadPascal);
  const stacks = names.stack === names.queue ? queues : await loadGuest(names.stack, loadPascal);
  const createQueue = factoryOf(names.queue, queues, "createQueue");
  const createStack = factoryOf(names.stack, stacks, "createStack");
  const suspects = [...new Set([queues.blame && names.queue, stacks.blame && names.stack])].filter(
    Boolean,
  );

  let lastQueue: unknown;
  const containers: Containers = {
    createQueue: <Item>(capacity: number) =>
      blaming(queues, () => (lastQueue = createQueue<Item>(capacity))),
    createStack: <Item>(capacity: number) => blaming(stacks, () => createStack<Item>(capacity)),
  };
  try {
    return await work({
      containers,
      queueStorage: () => queues.storageOf(lastQueue),
      withinTimeLimit: (step) =>
        suspects.length > 0 ? withinTimeLimit(suspects.join(" or "), step) : step(),
    });
  } catch (error) {
    if (!(error instanceof ContainerError)) throw error;
    const name = names[error.container];
    const command = isPascal(name) ? "lab check solitaire" : "adt check";
    throw new ImplementationError(
      `${name}: ${error.message}. Try: tapete ${command} ${shellWord(name)}`,
    );
  }
}

function factoryOf<Name extends keyof Containers>(
  file: string,
  { module }: Guest,
  name: Name,
): Containers[Name] {
  const create = module[name];
  if (create === undefined) throw new InputError(`Cannot use ${file}: it does not export ${name}`);
  return create;
}

/** Makes a container whose every throw is put down to its file. Ours are left as they are. */
function blaming<Container extends Queue<unknown> | Stack<unknown>>(
  { blame }: Guest,
  create: () => Container,
): Container {
  if (blame === undefined) return create();
  const guard =
    (call: (...items: unknown[]) => unknown) =>
    (...items: unknown[]): unknown => {
      try {
        return call(...items);
      } catch (error) {
        throw blame(error);
      }
    };
  const container = Object(guard(create)()) as Record<string, () => unknown>;
  // A method that is missing stays so, for the game to name.
  const methods = METHODS.filter((name) => typeof container[name] === "function");
  return Object.fromEntries(
    methods.map((name) => [name, guard(container[name]!.bind(container))]),
  ) as unknown as Container;
}
