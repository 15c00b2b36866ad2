const TOLERANCE = 1e-9;
/** No error is a small share of 0, so 0 has a tolerance of its own. */
const NEAR_ZERO = 1e-12;
/** As a prompt writes it. `2.50` was formatted on purpose, so it has to be the same text. */
const FLOAT = /^-?(0|[1-9]\d*)(\.0|\.\d*[1-9]|(\.\d+)?e[+-]\d+)$/;

/** Whether two texts are one float, rounded along different paths. An integer is none. */
export function isSameFloat(wanted: string, given: string): boolean {
  if (!FLOAT.test(wanted) || !FLOAT.test(given)) return false;
  const allowed = TOLERANCE * Math.abs(Number(wanted)) || NEAR_ZERO;
  return Math.abs(Number(wanted) - Number(given)) <= allowed;
}
