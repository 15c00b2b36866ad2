export { default } from "../../config/vitest.processes.js";
