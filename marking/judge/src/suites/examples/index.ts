export type { Answer, Interpreter, Names, Raised, Step } from "./interpreter.js";
export { readExamples } from "./plan.js";
export { ExampleSuite } from "./suite.js";
