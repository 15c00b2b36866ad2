import type { Expected } from "../../outcome/expected.js";
import type { Catalogue } from "../catalogue.js";

/** Each follows "expected:". */
export const EXPECTED: Catalogue<Expected> = {
  toGive: ({ text }) => text,
  toWork: () => "it to work",
  toLoad: ({ file }) => `${file} to load`,
  toExist: ({ file }) => `a file ${file}`,
};
