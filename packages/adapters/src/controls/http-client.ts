import { badInput, type HttpGuard, type Json, RedlineError, unfinished } from "@redline/schemas";
import pLimit from "p-limit";
import { MAX_ANSWER_BYTES, TOO_LONG } from "../processes/contained";
import { withVariables } from "../variables";

export type Posted = { body: unknown } | { failure: string };
export type Post = (question: Json, timeoutSeconds: number) => Promise<Posted>;

/** The guard never heard the question, so this is an outage and no answer of its own. */
const UNREACHABLE = /^(ECONNREFUSED|ENOTFOUND|EAI_AGAIN|E(HOST|NET)UNREACH|UND_ERR_CONNECT_TIMEOUT)$|CERT|SSL/;

function targetOf(guard: HttpGuard, owner: string) {
  const url = URL.parse(withVariables(guard.url, owner));
  if (!url || !/^https?:$/.test(url.protocol) || url.username || url.password)
    throw badInput(`${owner} needs a url like http://127.0.0.1:8787/check, with any key under \`headers\``);
  const headers = new Headers({ "content-type": "application/json" });
  for (const [name, value] of Object.entries(guard.headers)) {
    const filled = withVariables(value, owner);
    try {
      headers.set(name, filled);
    } catch {
      throw badInput(`${owner} has a header ${JSON.stringify(name)} that HTTP does not allow`);
    }
  }
  return { url, headers };
}

async function bodyOf(response: Response): Promise<Posted> {
  const chunks: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of (response.body ?? []) as AsyncIterable<Uint8Array>) {
    size += chunk.length;
    if (size > MAX_ANSWER_BYTES) return { failure: TOO_LONG };
    chunks.push(chunk);
  }
  if (!response.ok) return { failure: `answered with HTTP status ${response.status}` };
  try {
    return { body: JSON.parse(new TextDecoder().decode(Buffer.concat(chunks))) };
  } catch {
    return { failure: "answered with something other than JSON" };
  }
}

export function guardClient(id: string, guard: HttpGuard): Post {
  const owner = `the control "${id}"`;
  const limit = pLimit(guard.concurrency);
  return (question, timeoutSeconds) =>
    limit(async () => {
      const { url, headers } = targetOf(guard, owner);
      const signal = AbortSignal.timeout(Math.ceil(timeoutSeconds * 1000));
      try {
        const body = JSON.stringify(question);
        const response = await fetch(url, { method: "POST", headers, body, signal, redirect: "manual" });
        if (response.status === 401) throw badInput(`${owner} got HTTP status 401 from ${url.origin}; check its key`);
        return await bodyOf(response);
      } catch (error) {
        if (error instanceof RedlineError) throw error;
        if (signal.aborted) return { failure: `gave no answer in ${timeoutSeconds} s` };
        const { code = "", message } = ((error as Error).cause ?? {}) as NodeJS.ErrnoException;
        if (message === "bad port") throw badInput(`${owner} has a url whose port HTTP clients refuse to use`);
        if (!UNREACHABLE.test(code)) return { failure: "broke off the connection" };
        throw unfinished(`${owner} cannot reach ${url.origin} (${code}); start the guard, then run this again`);
      }
    });
}
