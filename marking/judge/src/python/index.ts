export type { Files, Host, PythonDriver } from "./host.js";
export type { Setup } from "./protocol.js";
export { pythonOn } from "./python.js";
