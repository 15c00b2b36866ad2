export { circularityOf } from "./circularity.js";
export type { Circularity, Look } from "./circularity.js";
export { lapOf, LONGEST_LAP } from "./lap.js";
export type { LapStep } from "./lap.js";
export { drawStorage } from "./diagram.js";
export { storageOf } from "./of-object.js";
export { LARGEST_RING, ringSvg } from "./ring.js";
export { isSlots, marksOf } from "./storage.js";
export type { Chain, Slots, Storage } from "./storage.js";
