// A process sends a message as one line of standard output: this prefix, then JSON.
// Any other line is only output, so nothing that a student prints passes for a result.
export const MESSAGE_PREFIX = "\x1e";
