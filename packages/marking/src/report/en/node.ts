import type { NodeCause, NodeDoubt } from "../../outcome/node.js";
import type { Catalogue } from "../catalogue.js";
import { hasNo } from "./causes.js";

export const NODE: Catalogue<NodeCause | NodeDoubt> = {
  threw: ({ text }) => `it threw ${text}`,
  syntaxError: ({ line, text }) => `syntax error${line ? ` on line ${line}` : ""}: ${text}`,
  notUtf8: () => "it is not UTF-8 text. Save it as UTF-8",
  waitsForEver: () =>
    "it waits, as it loads, for something that never comes. Does it ask for input?",
  gaveOtherObject: ({ text }) => `another object, ${text}`,
  gaveByGetter: ({ text }) => `${text}, from a getter`,
  factoryGave: ({ factory, text }) => `${factory} returned ${text}`,
  missingExport: (name) => hasNo("what it exports", name),
  missingMethod: ({ container, ...name }) => hasNo(`the ${container}`, name),

  absentModule: ({ path, name }) =>
    `${path} needs ${name}, which is not among the modules handed in`,
  declaredEnum: ({ path, name }) =>
    `it uses the const enum ${name}, which ${path} only declares, so it runs only after tsc`,
};
