export { mark } from "./mark.js";
export { check, starter } from "./student.js";
