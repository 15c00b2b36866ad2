import type { Check } from "../../lab/lab.js";
import type { ContainerCheck } from "../../outcome/containers.js";

/** The weight of each check that a container gets. */
export type Weights = Partial<Record<ContainerCheck, number>>;

export function containerChecks(prefix: string, weights: Weights): Check[] {
  return Object.entries(weights).map(([name, weight]) => ({
    id: `${prefix}.${name}`,
    title: { kind: "containerCheck", check: name as ContainerCheck },
    weight,
  }));
}
