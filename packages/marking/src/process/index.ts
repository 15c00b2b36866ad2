export { cleanUp } from "./scratch.js";
