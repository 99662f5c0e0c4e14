import { hostname } from "node:os";
import {
  countRuns,
  type Design,
  MODEL_SOURCE,
  type ModelReply,
  planBlocks,
  type Recording,
  runsInBlock,
} from "@redline/schemas";
import { STATUS_FACT, type Status } from "./status";
import type { Store } from "./store";

const SAVE_EVERY_MS = 1000;

/** Keeps an experiment's status current, for a listener and for `daemon status`. */
export class Progress {
  readonly status: Status;
  readonly #atStart: { time: number; done: number; seconds: number };
  readonly #timer: NodeJS.Timeout;

  constructor(
    private readonly store: Store,
    design: Design,
    private readonly listener?: (status: Readonly<Status>) => void,
  ) {
    const finished = store.finished();
    const blocks = planBlocks(design).filter(({ index }) => finished.has(index));
    const done = blocks.reduce((sum, block) => sum + runsInBlock(design, block.case), 0);
    const seconds = store.fact<Status>(STATUS_FACT)?.seconds ?? 0;
    const { calls, tokens } = store.spending();
    this.#atStart = { time: performance.now(), done, seconds };
    this.status = {
      state: "running",
      done,
      total: countRuns(design),
      model_calls: calls,
      tokens,
      seconds,
      seconds_left: null,
      last_error: null,
      pid: process.pid,
      host: hostname(),
    };
    this.update({});
    this.save();
    this.#timer = setInterval(() => this.save(), SAVE_EVERY_MS).unref();
  }

  ran(runs: number): void {
    this.update({ done: this.status.done + runs });
  }

  recorded({ source, answer }: Recording): void {
    if (source !== MODEL_SOURCE) return;
    const { input, output } = (answer as ModelReply).usage;
    this.update({ model_calls: this.status.model_calls + 1, tokens: this.status.tokens + input + output });
  }

  /** A fault's message while it lasts, and undefined when it is over. */
  fault(message: string | undefined): void {
    this.update(message === undefined ? { state: "running" } : { state: "waiting", last_error: message });
    this.save();
  }

  end(last: Partial<Status>): void {
    clearInterval(this.#timer);
    this.update(last);
    this.save();
  }

  private update(change: Partial<Status>): void {
    const status = Object.assign(this.status, change);
    const elapsed = (performance.now() - this.#atStart.time) / 1000;
    const gained = status.done - this.#atStart.done;
    status.seconds = this.#atStart.seconds + elapsed;
    status.seconds_left = gained > 0 ? Math.round((elapsed / gained) * (status.total - status.done)) : null;
    this.listener?.(status);
  }

  private save(): void {
    try {
      this.store.setFact(STATUS_FACT, this.status);
    } catch {
      // A disk that refuses this will refuse the next reply too, and that stops the experiment with its reason.
    }
  }
}
