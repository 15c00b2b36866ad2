import type { Check } from "../../lab/lab.js";

const TITLES = {
  empty: "removing from an empty one changes nothing",
  order: "keeps its order through any 7 adds and removals",
  fill: "holds its capacity, up to a whole deck",
  refill: "fills again once drained",
  wrap: "keeps working after many items have passed through",
  full: "refuses an item when full, and loses nothing",
  circular: "is circular: its array does not grow, and a removal moves nothing",
  independent: "two of them share nothing",
  isEmpty: "says rightly whether it is empty",
  peek: "peek shows the next item",
  falsy: 'stores 0, "" and false',
  identity: "gives back the very object that it was given",
  create: "Crear_ works on a record that holds rubbish",
  new: "works when a new node holds rubbish",
  dispose: "uses no node after its Dispose",
  leak: "gives every removed node to Dispose",
  range: "has no range error",
  results: "returns the agreed results, when full or empty too",
};

/** The weight of each check that a container gets. */
export type Weights = Partial<Record<keyof typeof TITLES, number>>;

export function containerChecks(prefix: string, weights: Weights): Check[] {
  return Object.entries(weights).map(([name, weight]) => ({
    id: `${prefix}.${name}`,
    title: TITLES[name as keyof typeof TITLES],
    weight,
  }));
}
