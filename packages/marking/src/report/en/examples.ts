import type {
  ExampleCause,
  ExampleExpected,
  ExampleTitle,
  PythonDoubt,
} from "../../outcome/examples.js";
import type { Place } from "../../outcome/outcome.js";
import type { Catalogue } from "../catalogue.js";

const at = (place: Place | undefined): string =>
  place ? `${place.file}, line ${place.line}` : "the work";

export const EXAMPLES: Catalogue<ExampleTitle | ExampleExpected | ExampleCause | PythonDoubt> = {
  hiddenExample: () => "a hidden example",
  forbids: ({ names }) => `does without ${names.join(", ")}`,

  toRaise: ({ text }) => `it to raise ${text}`,
  toAvoid: ({ names }) => `no use of ${names.join(", ")}`,

  gaveNothing: () => "nothing. Is a return missing?",
  gaveUnasked: ({ text }) => `${text}, where it should return nothing`,
  gaveOtherSpaces: ({ text }) => `${text}\n(with other blank space at the end of a line)`,
  printed: ({ text }) => `it printed ${text}, where it should return it`,
  usesForbidden: ({ name }) => `it uses ${name}`,
  misspeltImport: ({ name, meant }) => `it imports ${name}. Is that meant to be ${meant}?`,
  asksForInput: () => "it asks for input",
  unrevealed: () => "it failed a hidden check",

  otherEncoding: ({ path }) => `${path} is not UTF-8 text, so Python refuses it. Save it as UTF-8`,
  newerSyntax: ({ text, python, place }) =>
    `${at(place)} has a syntax error, or needs a newer Python than ${python} (${text})`,
  notInLibrary: ({ name, python, place }) =>
    `${at(place)} uses ${name}, which Python ${python} does not have here. It is misspelt, or needs another Python`,
  changedGiven: ({ path, name }) =>
    `it needs the ${name} of its own ${path}, and is run with the one that was handed out`,
};
