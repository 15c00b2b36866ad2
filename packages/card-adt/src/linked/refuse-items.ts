/**
 * A linked container starts empty, so items that JavaScript lets a caller pass would be lost.
 * A number is let through: it is a capacity, and a linked container satisfies any.
 */
export function refuseItems(given: unknown): void {
  if (given === undefined || given === null || typeof given === "number") return;
  throw new TypeError(
    `Cannot start a container from the ${typeof given} given: make it empty, then add each item`,
  );
}
