/** A line of a report for a terminal. Its text may hold anything, and its tone suggests a colour. */
export interface Line {
  readonly text: string;
  readonly tone?: "good" | "bad" | "warning" | "quiet" | "strong" | undefined;
}

export function plain(...texts: readonly string[]): Line[] {
  return texts.map((text) => ({ text }));
}
