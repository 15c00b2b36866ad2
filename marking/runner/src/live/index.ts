export { loadUnit } from "./load-unit.js";
