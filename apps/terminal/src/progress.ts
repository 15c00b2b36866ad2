/** Work that ends sooner than this shows no bar. */
const QUIET_MILLISECONDS = 300;

/**
 * Runs `work` under a progress bar on standard error, if that is a terminal.
 * The bar changes no terminal mode and needs no signal handler, so Ctrl-C ends even a busy loop.
 */
export async function withProgress<T>(
  total: number,
  unit: string,
  work: (report: (done: number) => void) => T | Promise<T>,
): Promise<T> {
  if (!process.stderr.isTTY) return work(() => undefined);

  const { SingleBar } = await import("cli-progress");
  const bar = new SingleBar({
    format: `{bar} {percentage}% of {total} ${unit}, {eta_formatted} left`,
    barCompleteChar: "█",
    barIncompleteChar: "░",
    barsize: 24,
    clearOnComplete: true,
    linewrap: true,
    etaBuffer: 1000,
  });
  const showAt = Date.now() + QUIET_MILLISECONDS;
  try {
    return await work((done) => {
      if (bar.isActive) bar.update(done);
      else if (Date.now() >= showAt) bar.start(total, done);
    });
  } finally {
    bar.stop();
  }
}
