// A process sends a message as one line of standard output: this prefix, then JSON.
// Any other line is only output, so nothing that a student prints passes for a result.
export const MESSAGE_PREFIX = "\x1e";

/**
 * Where a process is costly to read from outside, this variable is set for it. Its driver then
 * reads it from a second thread, and sends `{ usage: Reading }` among its messages. Pascal's
 * does so on Windows without being asked.
 */
export const REPORT_USAGE = "TAPETE_REPORT_USAGE";
