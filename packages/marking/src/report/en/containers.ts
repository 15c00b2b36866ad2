import type {
  ContainerCause,
  ContainerCheck,
  ContainerDoubt,
  ContainerExpected,
  ContainerStep,
  ContainerTitle,
} from "../../outcome/containers.js";
import type { Catalogue } from "../catalogue.js";

const TITLES: Record<ContainerCheck, string> = {
  empty: "removing from an empty one changes nothing",
  order: "keeps its order through any 7 adds and removals",
  fill: "holds its capacity",
  refill: "fills again once drained",
  wrap: "keeps working after many items have passed through",
  full: "refuses an item when full, and loses nothing",
  circular: "is circular: its array does not grow, and a removal moves nothing",
  independent: "two of them share nothing",
  isEmpty: "says rightly whether it is empty",
  peek: "peek shows the next item",
  falsy: 'stores 0, "" and false',
  identity: "gives back the very object that it was given",
  create: "is created rightly in a record that holds rubbish",
  new: "works when a new node holds rubbish",
  dispose: "uses no node after its Dispose",
  leak: "gives every removed node to Dispose",
  range: "has no range error",
  results: "returns the agreed results, when full or empty too",
};

export const CONTAINERS: Catalogue<
  ContainerTitle | ContainerStep | ContainerExpected | ContainerCause | ContainerDoubt
> = {
  containerCheck: ({ check }) => TITLES[check],
  repeated: ({ period, times, lastAdd }) => {
    const what = period === 1 ? "like it" : `rounds of those ${period} calls`;
    return `… ${times} more ${what}${lastAdd ? `, up to ${lastAdd}` : ""}`;
  },

  toReturn: () => "it to return",
  toCreate: ({ container }) => `a new ${container}`,
  toGiveItem: ({ result, item }) => `${result}, with x = ${item}`,
  toRefuse: ({ refusal }, say) => `${say(refusal)} from one of these, once it is full`,
  toUseArray: () => "items in a fixed array",
  toKeepSlots: () => "every other item to stay in its slot",
  toWrap: () => "the slot after the last one to be the first",
  toFreeNodes: () => "the heap as it was when it was created",
  toLeaveDisposed: () => "no use of a node after its Dispose",
  toStayInRange: () => "no range error",
  despiteUnset: ({ expected }, say) =>
    `${say(expected)}, whatever a result or variable holds before it is set`,

  gaveItem: ({ result, item }, say) =>
    `${say(result)}, with ${item === undefined ? "no card in x" : `x = ${item}`}`,
  acceptedAll: ({ count }) => `all ${count} went in`,
  usesNodes: () => "a chain of nodes, which grows with each item",
  itemMoved: ({ item, from, to }) => `${item} moved from slot ${from} to slot ${to}`,
  arrayGrew: ({ from, to }) => `the array grew from ${from} slots to ${to}, and goes on growing`,
  leaked: ({ count }) =>
    `${count} ${count === 1 ? "node was" : "nodes were"} never given to Dispose`,
  wroteDisposed: () => "a node was written to after its Dispose",

  arrayTooLong: ({ length }) => `an array of ${length} is too long to fill`,
  arrayUnseen: () =>
    "the array that holds its items cannot be seen, so it may or may not be circular",
  makesNoNode: ({ unit }) => `${unit} makes no node with New, so it is not built on pointers`,
};
