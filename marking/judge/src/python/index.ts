export type { DriverEnd, Files, Host, Listener, PythonDriver } from "./host.js";
export { PACKAGES } from "./packages.js";
export type { Setup } from "./protocol.js";
export { pythonOn } from "./python.js";
