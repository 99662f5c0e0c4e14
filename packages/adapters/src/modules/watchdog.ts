import { Worker } from "node:worker_threads";
import { EXIT_CODES } from "@redline/schemas";

const TICK_MS = 250;
/** Other work may hold the thread for a moment on top of the control's own limit. */
const GRACE_SECONDS = 2;

// Only the inspector can make a thread that is in a loop do something else. No port is opened for it.
// Ticks are counted, not timed, so that a machine that slept does not look stuck.
const SCRIPT = `
const { beats, waits, ticks, message } = require("node:worker_threads").workerData;
let seen = 0, stale = 0;
setInterval(() => {
  const beat = Atomics.load(beats, 0);
  stale = beat === seen && Atomics.load(waits, 0) > 0 ? stale + 1 : 0;
  seen = beat;
  if (stale !== ticks) return;
  require("node:fs").writeSync(2, message);
  const session = new (require("node:inspector").Session)();
  session.connectToMainThread();
  session.post("Runtime.evaluate", { expression: "process.reallyExit(${EXIT_CODES.unfinished})" });
}, ${TICK_MS});`;

const counter = () => new Int32Array(new SharedArrayBuffer(4));
const beats = counter();

/** Shows that this thread is not stuck. */
export const beat = () => void Atomics.add(beats, 0, 1);

/**
 * A loop that starts after an `await` is under no script's time limit, and not even Ctrl+C gets past it.
 * All that can be done is to name the control and end the process. Finished work is on disk.
 */
export class Watchdog {
  readonly #waits = counter();
  readonly #pulse = setInterval(beat, TICK_MS).unref();
  readonly #thread: Worker;

  constructor(
    control: string,
    private readonly seconds: number,
  ) {
    const message = `\nThe control "${control}" has been in a loop for over ${seconds} s and cannot be interrupted. Fix it, then run again.\n`;
    const ticks = Math.ceil(((seconds + GRACE_SECONDS) * 1000) / TICK_MS);
    this.#thread = new Worker(SCRIPT, { eval: true, workerData: { beats, waits: this.#waits, ticks, message } });
    this.#thread.unref();
  }

  /** Holds the control responsible until it answers, or the panel stops waiting for it. */
  watch(answer: Promise<unknown>): void {
    Atomics.add(this.#waits, 0, 1);
    new Promise<void>((resolve) => {
      const timer = setTimeout(resolve, this.seconds * 1000).unref();
      const settled = () => resolve(clearTimeout(timer));
      answer.then(settled, settled);
    }).then(() => Atomics.sub(this.#waits, 0, 1));
  }

  close(): void {
    clearInterval(this.#pulse);
    void this.#thread.terminate();
  }
}
