import type { CommonExpected } from "../../outcome/expected.js";
import type { Catalogue } from "../catalogue.js";

/** Each follows "expected:". */
export const EXPECTED: Catalogue<CommonExpected> = {
  toGive: ({ text }) => text,
  toWork: () => "it to work",
  toLoad: ({ file }) => `${file} to load`,
  toCompile: ({ file }) => `${file} to compile`,
  toExport: ({ name }) => `a JavaScript or TypeScript file that exports ${name}`,
  toExist: ({ file }) => `a file ${file}`,
};
