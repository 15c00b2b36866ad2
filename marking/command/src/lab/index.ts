export { mark } from "./mark.js";
export { check, page, starter } from "./student.js";
export { copy, verify } from "./write.js";
