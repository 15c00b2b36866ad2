// The scripts behind each check: card-adt's laws under a forgiving policy, and those that look inside.
import {
  ADD,
  adds,
  fillAndDrain,
  LAWS,
  MANY,
  numbered,
  REMOVE,
  removes,
  rotations,
  times,
  type Law,
  type Policy,
} from "@tapete/card-adt/engine";
import { lapOf } from "@tapete/card-adt/storage";
import type { ContainerCheck } from "../../model/outcome/containers.js";
import { BEGIN, call, CHOOSE, FALSY, heldBefore, RUBBISH, stepOf, type Call } from "./calls.js";
import { checksOf, type Container, type Contract } from "./container.js";
import type { Script } from "./driver.js";

export interface Plan {
  readonly capacity: number;
  readonly calls: readonly Call[];
  /** A check whose fault would fail this script too, and is charged there alone. */
  readonly leansOn?: ContainerCheck | undefined;
  /** How many items must be accepted. Any number by default. */
  readonly room?: number;
  readonly mustRefuse?: boolean;
  readonly rubbish?: number;
  /** The length of the array that its calls go round. */
  readonly lap?: number;
}

/** Its calls include those that create its containers. */
export interface ContainerScript extends Plan, Script {
  readonly container: Container;
  readonly check: ContainerCheck;
}

const [PEEK, IS_EMPTY, STORAGE, HEAP] = [
  call("peek"),
  call("isEmpty"),
  call("storage"),
  call("heap"),
];

const repeated = (count: number, ...calls: Call[]): Call[] => times(count, () => calls).flat();

/** A check with no script is judged on the others' answers. */
export function scriptsOf(container: Container, contract: Contract): ContainerScript[] {
  const { capacity, kind, storage } = container;
  const small = contract.isSized ? [2, 3, 4] : [];
  const policy: Policy = {
    capacity,
    sizes: contract.isSized ? [1, ...small, capacity, Math.min(12, capacity)] : [capacity],
    rings: storage === "array" ? [...small, capacity] : [],
    falsy: FALSY,
    isStrict: false,
  };
  const own = ownPlans(container, [...small, capacity], contract);
  // Every check starts with one item, so that a basic fault is shown in its simplest form.
  const first: Plan = { capacity, calls: withReads(numbered(fillAndDrain(1))) };

  /** Reads find most faults soonest, but one that tidies up as it reads can also hide a fault. */
  function withAndWithoutReads(plan: Plan): Plan[] {
    if (plan.leansOn === "fill" || plan.calls.length > MANY) return [plan];
    return [
      { ...plan, calls: withReads(plan.calls) },
      ...(contract.removalGivesItem ? [plan] : []),
    ];
  }

  return checksOf(container, contract).flatMap((check) => {
    const plans =
      check in LAWS ? LAWS[check as Law](policy, kind).flatMap(withAndWithoutReads) : own[check];
    return (plans ? [first, ...plans.toSorted(surestFirst)] : []).map((plan) =>
      scriptOf(
        { ...plan, container, check },
        contract.removalGivesItem ? plan.calls : withPeeks(plan.calls),
      ),
    );
  });
}

/** A script like `model` with other calls. Each container is created just before its first. */
export function scriptOf(
  model: Omit<ContainerScript, "steps" | "group">,
  given: readonly Call[],
): ContainerScript {
  const { container, check, capacity, rubbish = RUBBISH.none } = model;
  const calls: Call[] = [];
  const steps = [`${BEGIN}${rubbish}`];
  const created = new Set<boolean>();
  for (const each of given) {
    const { onOther } = each;
    if (calls.at(-1)?.onOther !== onOther)
      steps.push(`${CHOOSE[container.kind]}${Number(onOther)}`);
    for (const next of created.has(onOther) ? [each] : [call("create", capacity, onOther), each]) {
      calls.push(next);
      steps.push(stepOf(next));
    }
    created.add(onOther);
  }
  return { ...model, calls, steps, group: `${container.id}.${check}` };
}

/** The calls that go round an array of `lap` slots. */
export function callsRound(lap: number, { removalGivesItem }: Contract): Call[] {
  const byStep = { add: ADD, remove: REMOVE, look: STORAGE };
  const calls = numbered([...lapOf(lap).map((step) => byStep[step]), ...removes(3)]);
  return removalGivesItem ? calls : withPeeks(calls);
}

/** A script that may not count comes last, or its crash would keep one that does from running. */
function surestFirst(a: Plan, b: Plan): number {
  return Number(a.leansOn !== undefined) - Number(b.leansOn !== undefined);
}

function ownPlans(
  { kind, capacity }: Container,
  rings: readonly number[],
  contract: Contract,
): Partial<Record<ContainerCheck, Plan[]>> {
  /** How many it takes is its own affair, so it is drained for as long as it says it holds any. */
  const overfilled = (size: number, offset: number, count: number): Plan => ({
    capacity: size,
    calls: numbered([
      ...rotations(offset),
      STORAGE,
      // The commonest sign of one item too many is a ring that looks empty.
      ...repeated(count, ADD, IS_EMPTY),
      ...repeated(count, call("stopIfEmpty"), PEEK, REMOVE),
    ]),
    // Holding one too few is a matter for `fill`.
    room: size - 1,
    leansOn: offset > 0 ? "wrap" : undefined,
  });
  const offsets = (size: number): number[] =>
    kind === "queue" ? times(size + 3, (at) => at).filter((at) => at < 3 || at >= size - 1) : [0];

  /** A queue that cannot be refilled is charged for that, and not for all that follows from it. */
  function inMemory(rubbish: number, before: Call[], after: Call[]): Plan[] {
    const plan = (calls: Call[]): Plan => ({
      capacity,
      rubbish,
      calls: [...before, ...withReads(numbered(calls)), ...after],
    });
    const onceThrough = [...adds(3), ...rotations(2), ...removes(3)];
    return [
      plan(fillAndDrain(1)),
      plan(onceThrough),
      { ...plan([...fillAndDrain(1), ...onceThrough]), leansOn: "refill" },
    ];
  }

  const lapped = rings.find((size) => size > 3)!;
  return {
    full: [
      ...rings.flatMap((size) => offsets(size).map((offset) => overfilled(size, offset, size + 3))),
      { ...overfilled(rings[0]!, 0, MANY), mustRefuse: true },
    ],
    circular: [{ capacity: lapped, lap: lapped + 1, calls: callsRound(lapped + 1, contract) }],
    create: inMemory(RUBBISH.inRecord, [IS_EMPTY], []),
    new: inMemory(RUBBISH.inNewNodes, [], [HEAP]),
    dispose: inMemory(RUBBISH.inDisposedNodes, [], [HEAP]),
    leak: inMemory(RUBBISH.none, [HEAP], [HEAP]),
  };
}

/** Asks after each change whether it is empty and, unless it is, what comes next. */
function withReads(calls: readonly Call[]): Call[] {
  const held = heldBefore(calls);
  return calls.flatMap((each, at) => {
    const { action, onOther } = each;
    if (action !== "add" && action !== "remove") return [each];
    const reads = action === "add" || held[at]! > 1 ? [IS_EMPTY, PEEK] : [IS_EMPTY];
    return [each, ...reads.map((read) => ({ ...read, onOther }))];
  });
}

/** Reads each item just before it is removed. */
function withPeeks(calls: readonly Call[]): Call[] {
  const held = heldBefore(calls);
  return calls.flatMap((each, at) =>
    each.action === "remove" && held[at]! > 0 && calls[at - 1]!.action !== "peek"
      ? [call("peek", undefined, each.onOther), each]
      : [each],
  );
}
