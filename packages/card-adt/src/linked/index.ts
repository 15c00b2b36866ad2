export { createQueue, LinkedQueue } from "./linked-queue.js";
export { createStack, LinkedStack } from "./linked-stack.js";
