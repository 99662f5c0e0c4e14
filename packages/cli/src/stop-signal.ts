import { EXIT_CODES, unfinished } from "@redline/schemas";

const GRACE_MS = 1500;

/** Aborts on Ctrl+C or a request to end. All finished work is on disk already, so whatever lingers is cut short. */
export function stopSignal(): AbortSignal {
  const stop = new AbortController();
  for (const name of ["SIGINT", "SIGTERM"] as const) {
    process.on(name, () => {
      stop.abort(unfinished("Stopped. Finished work is kept: run the same command again to go on."));
      setTimeout(() => process.exit(EXIT_CODES.unfinished), GRACE_MS);
    });
  }
  return stop.signal;
}
