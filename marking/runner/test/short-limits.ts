// Dozens of these tests hang on purpose, and each would spend a whole limit, often more than once.
// Processor time does not grow on a busy machine, so they can do with less. The tests of the built
// command, in marking/command, keep the real limits.
import { TIME } from "../../judge/src/model/limits.js";

Object.assign(TIME.test, { least: 0.3, ofSolution: 1 });
Object.assign(TIME.call, { pascal: [0.15, 0.05], node: [0.3, 0.1] });
Object.assign(TIME.key, { seconds: 0.1 });
Object.assign(TIME.toLoad, { seconds: 1 });
Object.assign(TIME.toVary, { seconds: 0.5 });
Object.assign(TIME.node.statement, { seconds: 0.3 });
Object.assign(TIME.script, { seconds: 0.1 });
