export { ArrayQueue, createQueue } from "./array-queue.js";
export { ArrayStack, createStack } from "./array-stack.js";
export { MAX } from "./slots.js";
