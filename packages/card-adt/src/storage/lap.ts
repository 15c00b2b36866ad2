/** One call on a queue, or a look at its storage. */
export type LapStep = "add" | "remove" | "look";

/** The most slots that {@link lapOf} goes round. */
export const LONGEST_LAP = 10_000;

const WATCHED_TURNS = 8;
/** The second is no multiple of a likely length, so that storage which swells and shrinks is seen to. */
const LONG_RUNS = [1100, 1013];

/**
 * The steps whose looks `circularityOf` needs, for a queue on an array of `length` slots. Three
 * items are watched as they set off and as they pass the array's end, and then seen twice more.
 */
export function lapOf(length: number): LapStep[] {
  const repeated = (count: number, ...steps: LapStep[]): LapStep[] =>
    Array.from({ length: count }, () => steps).flat();
  const turns = (count: number): LapStep[] => [...repeated(count, "remove", "add"), "look"];
  const watched = repeated(WATCHED_TURNS, "remove", "look", "add", "look");
  const start: LapStep[] = ["add", "add", "add", "look", ...watched];
  // The items are three slots ahead of the turns, so the next ones that are watched pass the end.
  const toTheEnd = length > LONGEST_LAP ? 0 : Math.max(0, length - 2 * WATCHED_TURNS);
  return [...start, ...turns(toTheEnd), ...watched, ...LONG_RUNS.flatMap(turns)];
}
