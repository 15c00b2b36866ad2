// The stacks and queues that a lab asks for, and the checks that each of them gets.
import type { Kind } from "@tapete/card-adt/engine";
import type { ContainerSettings } from "../../lab/container-settings.js";
import type { ContainerCheck } from "../../model/outcome/containers.js";

/** What a lab calls each operation. */
export type Names = Readonly<Record<"create" | "add" | "remove" | "peek" | "isEmpty", string>>;

export interface Container {
  /** What the ids of its checks start with, as in `UPiCov.queue`. */
  readonly id: string;
  readonly part: string;
  readonly kind: Kind;
  readonly storage: "array" | "nodes";
  readonly capacity: number;
  readonly names: Names;
}

/** What a container does and is asked in one language, whatever the lab. */
export interface Contract {
  /** Whether one is made for a capacity that the caller gives. */
  readonly isSized: boolean;
  /** If not, only a peek shows what a removal takes. */
  readonly removalGivesItem: boolean;
  /** The checks that make no sense in the language. */
  readonly lacks: readonly ContainerCheck[];
}

const always = (): boolean => true;
const isArray = ({ storage }: Container): boolean => storage === "array";
const isNodes = ({ storage }: Container): boolean => storage === "nodes";

/** Which containers get each check, in the order of the checks. */
const APPLIES: Record<ContainerCheck, (container: Container) => boolean> = {
  empty: always,
  order: always,
  fill: always,
  refill: always,
  wrap: ({ kind }) => kind === "queue",
  full: isArray,
  circular: (container) => container.kind === "queue" && isArray(container),
  independent: always,
  isEmpty: always,
  peek: always,
  falsy: always,
  identity: always,
  create: always,
  new: isNodes,
  dispose: isNodes,
  leak: isNodes,
  range: always,
  results: always,
};

export function checksOf(container: Container, { lacks }: Contract): ContainerCheck[] {
  const all = Object.keys(APPLIES) as ContainerCheck[];
  return all.filter((check) => APPLIES[check](container) && !lacks.includes(check));
}

/** Each unit has a stack and a queue, and is a part. With no units, each container is a part. */
export function containersOf(settings: ContainerSettings, capacity: number): Container[] {
  function ofKinds(
    kinds: readonly Container["kind"][],
    storage: Container["storage"],
    unit?: string,
  ): Container[] {
    return kinds.flatMap((kind) => {
      const given = settings[kind];
      if (!given) return [];
      const { create, add, remove, peek, is_empty: isEmpty } = given;
      const id = unit === undefined ? kind : `${unit}.${kind}`;
      return {
        id,
        part: unit ?? kind,
        kind,
        storage,
        capacity,
        names: { create, add, remove, peek, isEmpty },
      };
    });
  }
  if (!settings.units) return ofKinds(["queue", "stack"], "array");
  return Object.entries(settings.units).flatMap(([unit, storage]) =>
    ofKinds(["stack", "queue"], storage, unit),
  );
}
