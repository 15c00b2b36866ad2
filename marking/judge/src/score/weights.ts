import { InputError, messageOf } from "@tapete/errors";
import { partOf, type Lab } from "../model/lab.js";
import { nearMiss } from "../model/near-miss.js";

export const HEAVIEST = 1_000_000;

/**
 * Applies a JSON object from ids and parts to weights, and leaves out the checks that come to 0.
 * A check's weight replaces its own. A part's multiplies its checks', and is 1 by default.
 */
export function reweighted<L extends Lab>(lab: L, json: string): L {
  const { checks, byHand, isHandout } = lab;
  const weights = new Map(Object.entries(objectIn(json)));
  const names = [
    ...checks.flatMap(({ id }) => [partOf(id), id]),
    ...byHand.map(({ name }) => name),
  ];
  for (const [name, weight] of weights) {
    // A lecturer's file may name hidden checks, of which a handout knows nothing.
    if (!names.includes(name) && !isHandout) {
      const miss = nearMiss(name, names) ?? names.find((id) => id.endsWith(`.${name}`));
      const hint = miss ? `Did you mean ${miss}?` : "tapete lab check --json lists the ids";
      throw new InputError(`there is no check or part ${name}. ${hint}`);
    }
    if (typeof weight !== "number" || !(weight >= 0 && weight <= HEAVIEST))
      throw new InputError(
        `the weight of ${name} is ${JSON.stringify(weight)}: give a number from 0 to ${HEAVIEST}`,
      );
  }

  const weightOf = (name: string, usual: number): number =>
    (weights.get(name) as number | undefined) ?? usual;
  // A check that only keeps a rule weighs nothing, and stays unless it is left out by name.
  const kept = checks
    .filter(({ id }) => weights.get(id) !== 0 && weights.get(partOf(id)) !== 0)
    .map((check) => ({
      ...check,
      weight: weightOf(check.id, check.weight) * weightOf(partOf(check.id), 1),
    }));
  if (checks.length > 0 && kept.every(({ weight }) => weight === 0))
    throw new InputError("it leaves out every check");
  const parts = byHand.map(({ name, weight }) => ({ name, weight: weight * weightOf(name, 1) }));
  return { ...lab, checks: kept, byHand: parts.filter(({ weight }) => weight > 0) };
}

function objectIn(json: string): Record<string, unknown> {
  let value: unknown;
  try {
    value = JSON.parse(json);
  } catch (error) {
    throw new InputError(`it is not JSON (${messageOf(error)})`);
  }
  if (typeof value !== "object" || value === null || Array.isArray(value))
    throw new InputError('it must be an object, such as {"queue": 2, "stack.identity": 0}');
  // JSON.parse would keep the last of two, and say nothing.
  const keys: string[] = json.match(/"[^"]*"(?=\s*:)/g) ?? [];
  const twice = keys.find((key, at) => keys.indexOf(key) < at);
  if (twice) throw new InputError(`it gives ${twice} twice`);
  return value as Record<string, unknown>;
}
