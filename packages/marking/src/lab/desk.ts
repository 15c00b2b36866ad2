import type { HandIn, Source } from "../hand-in/hand-in.js";
import { makeScratch, removeScratch } from "../process/scratch.js";
import type { Desk } from "./lab.js";

/** Lends `work` a new desk, whose scratch folder lasts until it ends. */
export async function withDesk<T>(work: (desk: Desk) => Promise<T>): Promise<T> {
  const desk: Desk = { scratch: makeScratch(), notes: [], frames: [] };
  try {
    return await work(desk);
  } finally {
    removeScratch(desk.scratch);
  }
}

/** Files of the lab's own, as if a student had handed them in. */
export function handInOf(sources: readonly Source[]): HandIn {
  return { sources, others: [], texts: [], unopened: [] };
}
