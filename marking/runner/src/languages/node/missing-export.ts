import { nearMiss, type Cause } from "@tapete/judge/model";

/** Says that something is not exported, and what may have been meant for it. */
export function missingExport(name: string, exported: Record<string, unknown>): Cause {
  const names = [exported, Object(exported.default) as object].flatMap((each) => Object.keys(each));
  return { kind: "missingExport", name, nearMiss: nearMiss(name, names) };
}
