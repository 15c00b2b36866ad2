export { mark } from "./mark.js";
export { check, starter } from "./student.js";
export { copy, verify } from "./write.js";
