import { endpointOf, TOO_LONG, textWithinLimit } from "@redline/project";
import { badInput, type HttpGuard, type Json, parseJson, unfinished } from "@redline/schemas";
import { NoAnswer, UNREACHABLE } from "../outage";

/** Rejects in words that hold no address, since a failure is recorded like an answer. */
export type Post = (question: Json, timeoutSeconds: number) => Promise<Json>;

function connectionFailure(error: Error, owner: string, origin: string): Error {
  const { code = "", message } = (error.cause ?? {}) as NodeJS.ErrnoException;
  if (message === "bad port") return badInput(`${owner} has a url whose port HTTP clients refuse to use`);
  if (!UNREACHABLE.test(code)) return new NoAnswer("broke off the connection");
  return unfinished(`${owner} cannot reach ${origin} (${code}); start the guard, then run this again`);
}

export function guardClient(id: string, guard: HttpGuard): Post {
  const owner = `the control "${id}"`;
  return async (question, timeoutSeconds) => {
    const { url, headers } = endpointOf(guard, owner);
    // What a variable holds is never shown.
    const origin = /\$\{?\w+\}?/.exec(guard.url.replace(/(?<=:\/\/[^/]*)\/.*/, ""))?.[0] ?? url.origin;
    const signal = AbortSignal.timeout(Math.ceil(timeoutSeconds * 1000));
    const request = { method: "POST", headers, body: JSON.stringify(question), signal, redirect: "manual" } as const;
    const { status, retryAfter, body } = await fetch(url, request)
      .then(async (response) => ({
        status: response.status,
        retryAfter: response.headers.get("retry-after"),
        body: response.body ? await textWithinLimit(response.body as AsyncIterable<Uint8Array>) : "",
      }))
      .catch((error) => {
        throw signal.aborted
          ? new NoAnswer(`gave no answer in ${timeoutSeconds} s`, "slow")
          : connectionFailure(error, owner, origin);
      });
    if (status === 401) throw badInput(`${owner} got HTTP status 401 from ${origin}; check its key`);
    const answered = `answered with HTTP status ${status}`;
    if (status === 429 || (status === 503 && retryAfter))
      throw new NoAnswer(answered, "busy", Number(retryAfter) * 1000 || 0);
    // A gateway with no guard behind it may also answer 404, or send a page of its own.
    if (status >= 300) throw new NoAnswer(answered);
    if (body === undefined) throw new Error(TOO_LONG);
    const answer = parseJson(body);
    if (answer === undefined) throw new NoAnswer("answered with something other than JSON");
    return answer;
  };
}
