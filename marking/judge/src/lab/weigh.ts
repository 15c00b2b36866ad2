import { partOf, type Check, type Lab } from "../model/lab.js";
import { weightOf as totalOf } from "../score/mark.js";
import { inPartOrder } from "../score/order.js";
import { refuseUnknown, type Settings } from "./settings.js";
import type { SuiteCheck } from "./suite.js";

/** Of marks.csv and the adjustments, where each part has a column too. */
export const COLUMNS = ["student", "id", "score", "status", "notes", "add", "comment"];

/**
 * Gives each check its weight. Every part is scaled to the heaviest one's total, so that where
 * they are equal already, the weights stay as lab.yaml has them. A weight of 0 leaves a check out.
 */
export function weighed(
  all: readonly SuiteCheck[],
  settings: Settings,
): Pick<Lab, "checks" | "byHand"> {
  refuseUnknownIds(all, settings);
  const weights = new Map(Object.entries(settings.weights));
  // Parts with no numbers come in the order that lab.yaml weighs them, and then in that of their files.
  const own = all.map(({ id }) => partOf(id));
  const listed = [...weights.keys()]
    .map((name) => name.split(".")[0]!)
    .filter((part) => own.includes(part));
  const parts = inPartOrder([...new Set([...listed, ...own])], String).map((part) =>
    weighedPart(
      all.filter(({ id }) => partOf(id) === part),
      weights,
      settings.essential,
    ),
  );
  const heaviest = Math.max(...parts.map(totalOf));
  const shareOf = (part: string): number => heaviest * (weights.get(part) ?? 1);

  const checks = parts
    .filter((part) => totalOf(part) > 0 && shareOf(partOf(part[0]!.id)) > 0)
    .flatMap((part) => {
      const scale = shareOf(partOf(part[0]!.id)) / totalOf(part);
      return part.map((check) => ({ ...check, weight: check.weight * scale }));
    });
  if (checks.length === 0 && all.length > 0)
    throw settings.refusal(["weights"], "the weights leave out every check");
  const byHand = settings.by_hand.map((name) => ({ name, weight: shareOf(name) }));
  return { checks, byHand: byHand.filter(({ weight }) => weight > 0) };
}

/** By default a check weighs 1, and the hidden ones together as much as the others. */
function weighedPart(
  all: readonly SuiteCheck[],
  weights: ReadonlyMap<string, number>,
  essential: readonly string[],
): Check[] {
  const checks = all.filter(({ id }) => weights.get(id) !== 0);
  const earning = checks.filter(({ isRule, share }) => !isRule && !share);
  const shown = earning.filter(({ isHidden }) => !isHidden);
  const shownTotal = shown.reduce((sum, { id }) => sum + (weights.get(id) ?? 1), 0);
  const hiddenWeight = shownTotal === 0 ? 1 : shownTotal / (earning.length - shown.length);
  const weightOf = ({ id, isHidden, share }: SuiteCheck): number =>
    weights.get(id) ?? (share ? (total * share) / (1 - share) : isHidden ? hiddenWeight : 1);
  const total: number = earning.reduce((sum, check) => sum + weightOf(check), 0);
  return checks.map((check) => ({
    id: check.id,
    title: check.title,
    weight: check.isRule ? 0 : weightOf(check),
    isEssential: check.isRule === true || essential.includes(check.id),
  }));
}

function refuseUnknownIds(checks: readonly SuiteCheck[], settings: Settings): void {
  const ids = checks.map(({ id }) => id);
  const parts = ids.map(partOf);
  for (const [name, weight] of Object.entries(settings.weights)) {
    refuseUnknown(settings, ["weights", name], name, "check or part", [
      ...ids,
      ...parts,
      ...settings.by_hand,
    ]);
    if (weight > 0 && checks.some(({ id, isRule }) => id === name && isRule))
      throw settings.refusal(["weights", name], `${name} earns nothing, so it takes no weight`);
  }
  settings.essential.forEach((id, at) =>
    refuseUnknown(settings, ["essential", at], id, "check", ids),
  );
  settings.exact.forEach((name, at) =>
    refuseUnknown(settings, ["exact", at], name, "check or part", [...ids, ...parts]),
  );
  settings.by_hand.forEach((name, at) => {
    if (COLUMNS.includes(name.trim().toLowerCase()))
      throw settings.refusal(["by_hand", at], `${name} is already a column's name: give another`);
    if (!/^[^.]+$/.test(name) || parts.includes(name) || settings.by_hand.indexOf(name) < at)
      throw settings.refusal(
        ["by_hand", at],
        `${name} cannot name a part by hand: give a new name, with no dot`,
      );
  });
}
