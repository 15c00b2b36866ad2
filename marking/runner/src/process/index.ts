export { chooseSandbox, whyNot } from "./sandbox.js";
export { cleanUp, makeScratch, removeScratch, writeFiles } from "./scratch.js";
