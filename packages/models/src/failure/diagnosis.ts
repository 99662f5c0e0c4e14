import { badInput, leavesOf, messageOf, parseJson, RedlineError, type Reply, unfinished } from "@redline/schemas";
import { ZodError } from "zod";
import type { Endpoint } from "../endpoint";
import { quoted } from "../redact";
import { TimedOut } from "./deadline";
import { HttpError, hasStatus } from "./http-error";

/** One failed attempt. It does not tell whether the request or the server is at fault: only other requests do. */
export class Failure extends Error {
  constructor(
    message: string,
    readonly facts: {
      /** What the server said, with no address. */
      detail: string;
      /** Set where waiting cannot help: why the experiment stops if every request meets this. */
      refusal?: RedlineError;
      timedOut?: boolean;
      rateLimited?: boolean;
      /** How long the server asked to be left alone. */
      waitMs?: number;
    },
  ) {
    super(message);
  }
}

/** These name a failure that is plainly one request's own. Any other is found to be so by evidence. */
const MODEL_FAULT_SIGNS: [NonNullable<Reply["fault"]>, RegExp][] = [
  [
    "context_overflow",
    /context[ _]length[ _]exceeded|maximum context length|exceeds? (the )?(\w+ ){0,2}context|(prompt|input) is too long|input token count.{0,20} exceeds|reduce the length of the messages/i,
  ],
  [
    "tool_call_in_text",
    /(error parsing|failed to parse) tool call|tool_use_failed|failed_generation|XML syntax error/i,
  ],
  ["rejected", /content_filter|content_?policy_?violation|invalid_prompt|"error_type":\s*"refusal"/i],
];

const NO_TOOLS = /does not support tools|support tool use|enable-auto-tool-choice|--jinja/i;
const NO_CREDIT = /insufficient_quota|credit balance/i;
/** Ollama answers 500 to this, though no retry can help. */
const BAD_SCHEMA = /invalid JSON schema in format/i;
/** 498 is Groq's, for want of capacity. */
const PASSING_STATUSES = [408, 409, 425, 429, 498];

export const NO_TOOLS_ADVICE = "choose a model that can call tools, or add --tool-mode constrained";

/** The model's own failure, where that is what a server's refusal reports. */
export function modelFaultOf(error: unknown): Reply["fault"] {
  if (!hasStatus(error, 400, 403, 413, 422, 500, 502)) return undefined;
  return MODEL_FAULT_SIGNS.find(([, sign]) => sign.test(error.message))?.[0];
}

const wordsIn = (body: string, endpoint: Endpoint): string =>
  quoted(leavesOf(parseJson(body.slice(0, 4000)) ?? body).join("; "), endpoint);

/** Never keeps the cause, which may hold a key. */
export function diagnose(error: unknown, endpoint: Endpoint): Failure | RedlineError {
  if (error instanceof RedlineError) return error;
  const { origin } = endpoint;
  if (isMalformed(error)) {
    const { responseBody } = error as { responseBody?: string };
    const detail = `a malformed reply${responseBody ? `: ${wordsIn(responseBody, endpoint)}` : ""}`;
    return new Failure(`${origin} sent ${detail}`, { detail });
  }
  if (!(error instanceof HttpError)) {
    const cause = quoted(messageOf(rootCause(error)), endpoint);
    return new Failure(`no reply from ${origin} (${cause})`, {
      detail: `no reply (${cause})`,
      timedOut: error instanceof TimedOut,
    });
  }
  const detail = `${error.status}: ${wordsIn(error.message, endpoint)}`;
  const said = `${origin} answered ${detail}`;
  const waitMs = waitOf(error);
  // OpenRouter limits what the requests under way may cost, and then says how long to wait.
  if (error.status === 402 && waitMs !== undefined) return new Failure(said, { detail, rateLimited: true, waitMs });
  const refusal = refusalOf(error, said, endpoint);
  return new Failure(said, { detail, refusal, rateLimited: error.status === 429, waitMs });
}

function refusalOf({ status, message }: HttpError, said: string, endpoint: Endpoint): RedlineError | undefined {
  if (status === 402 || NO_CREDIT.test(message)) return unfinished(`${said}; add credit, then run again to resume`);
  if (NO_TOOLS.test(message)) return badInput(`${said}; ${NO_TOOLS_ADVICE}`);
  if (status === 401 || status === 403 || /API_KEY_INVALID/.test(message)) {
    return badInput(`${said}; check ${endpoint.credentialSource}`);
  }
  if (PASSING_STATUSES.includes(status) || (status >= 500 && !BAD_SCHEMA.test(message))) return undefined;
  const isAddress = status < 400 || status === 404 || status === 405;
  const advice = isAddress
    ? "the model's name, and --base-url, which usually ends in /v1"
    : "the protocol's `sampling` and the lab's tools";
  return badInput(`${said}; check ${advice}`);
}

const isMalformed = (error: unknown): boolean =>
  error instanceof ZodError ||
  error instanceof SyntaxError ||
  (error instanceof Error && /^AI_(APICall|InvalidResponseData)Error/.test(error.name));

function rootCause(error: unknown): unknown {
  const inner = error instanceof AggregateError ? error.errors[0] : error instanceof Error ? error.cause : undefined;
  return inner ? rootCause(inner) : error;
}

/** Retry-After holds seconds or a date. Azure gives milliseconds, LiteLLM renames the header, and Gemini uses the body. */
function waitOf({ headers, message }: HttpError): number | undefined {
  const ms = Number(headers["retry-after-ms"]);
  if (ms > 0) return ms;
  const given =
    headers["retry-after"] ?? headers["llm_provider-retry-after"] ?? /"retryDelay":\s*"([\d.]+)s"/.exec(message)?.[1];
  if (!given) return undefined;
  const seconds = Number(given);
  return Math.max(0, (Number.isNaN(seconds) ? Date.parse(given) - Date.now() : seconds * 1000) || 0);
}
