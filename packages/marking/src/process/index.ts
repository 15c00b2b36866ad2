export { chooseSandbox } from "./sandbox.js";
export { cleanUp } from "./scratch.js";
