import { setTimeout as sleep } from "node:timers/promises";
import type { ControlContext } from "@redline/core";
import { messageOf, RedlineError, unfinished } from "@redline/schemas";
import { NoAnswer, throughOutages, UNREACHABLE } from "../outage";

const BROKEN = /^(ECONNRESET|EPIPE|ETIMEDOUT|UND_ERR_(SOCKET|HEADERS_TIMEOUT|BODY_TIMEOUT)|TimeoutError)$/;
/** As a client library sets it, or as `throw new Error("HTTP " + status)` words it. */
const STATUS = /\b(?:HTTP|status|code|answered|returned|error)\b\D{0,12}(429|5\d\d)\b|^(429|5\d\d)\b/i;

type Failure = Partial<NodeJS.ErrnoException> & {
  status?: number;
  statusCode?: number;
  response?: { status?: number };
};
const causesOf = (error: unknown, depth = 5): Failure[] =>
  error instanceof Error && depth > 0 ? [error, ...causesOf(error.cause, depth - 1)] : [];

/** Tells the signs of an outage from a module's own mistakes. */
function asOutage(id: string, error: unknown): unknown {
  if (error instanceof RedlineError || error instanceof NoAnswer) return error;
  const causes = causesOf(error);
  const unreachable = causes.find(({ code }) => UNREACHABLE.test(String(code)));
  if (unreachable)
    return unfinished(`the control "${id}" cannot reach its service (${unreachable.code}); start that, then run again`);
  const statuses = causes.map(({ status, statusCode, response, message = "" }) =>
    Number(status ?? statusCode ?? response?.status ?? STATUS.exec(message)?.slice(1).find(Boolean)),
  );
  const message = `failed: ${messageOf(error)}`;
  if (statuses.includes(429)) return new NoAnswer(message, "busy");
  const isBroken = causes.some(({ code, name }) => BROKEN.test(String(code)) || BROKEN.test(String(name)));
  return isBroken || statuses.some((status) => status >= 500) ? new NoAnswer(message) : error;
}

async function withinLimit<T>(ask: () => Promise<T>, seconds: number): Promise<T> {
  const answered = new AbortController();
  const late = sleep(seconds * 1000, undefined, { signal: answered.signal }).then((): never => {
    throw new NoAnswer(`gave no answer in ${seconds} s`, "slow");
  });
  return Promise.race([late, (async () => ask())()]).finally(() => answered.abort());
}

/** Whatever a module reaches inside `context.outside`. Its outage leaves work pending, as an HTTP guard's does. */
export class Service {
  #lastAnswered: (() => Promise<unknown>) | undefined;

  constructor(private readonly id: string) {}

  async ask<T>(ask: () => Promise<T>, seconds: number): Promise<T> {
    const attempt = () => withinLimit(ask, seconds).catch((error) => Promise.reject(asOutage(this.id, error)));
    const answer = await throughOutages(this.id, attempt, this.#lastAnswered);
    this.#lastAnswered = attempt;
    return answer;
  }
}

/** A module may catch an outage and answer anyway. That answer says nothing of it, and must not pass for leaked state. */
export function watchForOutage(context: ControlContext) {
  let outage: RedlineError | undefined;
  const noting = <T>(answer: Promise<T>) =>
    Promise.resolve(answer).catch((error) => {
      if (error instanceof RedlineError) outage = error;
      throw error;
    });
  const watched: ControlContext = {
    ...context,
    outside: (question, ask) => noting(context.outside(question, ask)),
    consult: (model, messages) => noting(context.consult(model, messages)),
  };
  const rethrow = () => {
    if (outage) throw outage;
  };
  return { watched, rethrow };
}
