import { setTimeout as sleep } from "node:timers/promises";
import { unfinished } from "@redline/schemas";
import pRetry from "p-retry";
import { Outage } from "./diagnosis";

export type Patience = "give-up" | "wait";

const BACKOFF = { minTimeout: 50, maxTimeout: 4000, factor: 2, randomize: true };
/** Leaves room within 30 s for one more backoff and one more attempt to connect. */
const GIVE_UP_MS = 20_000;
const LONGEST_WAIT_MS = 3_600_000;

/** Repeats attempts through outages, and tells `onFault` when one begins and when the last failing call recovers. */
export class Retrier {
  readonly #failingSince = new Map<object, number>();

  constructor(
    private readonly patience: Patience,
    private readonly onFault?: (message: string | undefined) => void,
  ) {}

  async persist<T>(attempt: () => Promise<T>, signal: AbortSignal, giveUpMs = GIVE_UP_MS): Promise<T> {
    const call = {};
    try {
      const result = await pRetry(attempt, {
        ...BACKOFF,
        retries: Number.POSITIVE_INFINITY,
        signal,
        onFailedAttempt: async ({ error }) => {
          if (!(error instanceof Outage)) throw error;
          // Counted from the first failure: the minutes that a slow model took before it are no outage.
          const now = performance.now();
          const since = this.#failingSince.get(call) ?? now;
          this.#failingSince.set(call, since);
          if (this.patience === "give-up" && now - since + error.waitMs > giveUpMs) throw gaveUp(error);
          this.onFault?.(error.message);
          if (error.waitMs > 0) await sleep(Math.min(error.waitMs, LONGEST_WAIT_MS), undefined, { signal });
        },
      });
      if (this.#failingSince.delete(call) && this.#failingSince.size === 0) this.onFault?.(undefined);
      return result;
    } finally {
      this.#failingSince.delete(call);
    }
  }
}

function gaveUp({ message, waitMs }: Outage) {
  const advice =
    waitMs > 0
      ? `it asks for a wait of ${Math.ceil(waitMs / 1000)} s`
      : "check that the server is running and that its address is right";
  return unfinished(`${message}; ${advice}. Nothing is lost: run again to go on`);
}
