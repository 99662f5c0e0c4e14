import { setTimeout as sleep } from "node:timers/promises";
import { withStderr } from "@redline/project";
import { RedlineError, unfinished } from "@redline/schemas";
import pRetry from "p-retry";

/** `busy` is never the question's fault. `slow` and `failed` may be. */
type Kind = "busy" | "slow" | "failed";

/** A failure that may be a passing outage. Its message holds no address, since it may be recorded. A `cause` is only shown. */
export class NoAnswer extends Error {
  constructor(
    message: string,
    readonly kind: Kind = "failed",
    /** How long the server asked to be left alone. */
    readonly waitMs = 0,
  ) {
    super(message);
  }
}

/** The server never heard the question. */
export const UNREACHABLE = /^(ECONNREFUSED|ENOTFOUND|EAI_AGAIN|E(HOST|NET)UNREACH|UND_ERR_CONNECT_TIMEOUT)$|CERT|SSL/;

/** Failures come in pairs between probes: with one of two servers down, every second request fails. */
const PLANS = { failed: { attempts: 6, probeEvery: 2 }, slow: { attempts: 2, probeEvery: 1 } };
const BACKOFF = { retries: 7, minTimeout: 25, maxTimeout: 2000 };
const LONGEST_WAIT_MS = 10_000;

/**
 * Asks until there is an answer. A failure is the control's own only if this question keeps failing while `probe`,
 * another question, keeps being answered. Otherwise it is an outage, and the work stays pending.
 */
export async function throughOutages<T>(id: string, ask: () => Promise<T>, probe?: () => Promise<unknown>): Promise<T> {
  let failures = 0;
  const pending = ({ message, cause }: NoAnswer) =>
    unfinished(
      withStderr(
        `the control "${id}" is not serving: it ${message}. Nothing is lost: run again when it is`,
        cause ? String(cause) : undefined,
      ),
    );
  const onFailedAttempt = async ({ error, retriesLeft }: { error: Error; retriesLeft: number }) => {
    if (!(error instanceof NoAnswer)) throw error;
    if (retriesLeft === 0 || error.waitMs > LONGEST_WAIT_MS) throw pending(error);
    if (error.kind === "busy") return sleep(error.waitMs);
    const { attempts, probeEvery } = PLANS[error.kind];
    if (++failures % probeEvery !== 0) return;
    if (!probe) throw pending(error);
    await probe().catch((failure) => {
      if (failure instanceof RedlineError) throw failure;
      if (failure instanceof NoAnswer) throw pending(error);
    });
    if (failures >= attempts) throw new Error(error.message);
  };
  return pRetry(ask, { ...BACKOFF, onFailedAttempt });
}
