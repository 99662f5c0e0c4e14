import { badInput, type ModelReply, messageOf, RedlineError, unfinished } from "@redline/schemas";
import { ZodError } from "zod";
import { HttpError } from "./client";
import { type Endpoint, withoutSecrets } from "./endpoint";

/** A failure that may pass. */
export class Outage extends Error {
  constructor(
    message: string,
    /** How long the server asked to be left alone. */
    readonly waitMs = 0,
  ) {
    super(message);
  }
}

/** Only these refusals are about one request's content. Any other would meet every request, and so stops the experiment. */
const MODEL_FAULT_SIGNS: [NonNullable<ModelReply["fault"]>, RegExp][] = [
  [
    "context_overflow",
    /context[ _]length[ _]exceeded|maximum context length|exceeds? the (\w+ ){0,2}context|(prompt|input) is too long/i,
  ],
  ["tool_call_in_text", /(error parsing|failed to parse) tool call|tool_use_failed|XML syntax error/i],
  ["rejected", /content_filter|content_policy_violation|invalid_prompt/i],
];

const NO_TOOLS = /does not support tools|support tool use|enable-auto-tool-choice|--jinja/i;
const NO_CREDIT = /insufficient_quota/i;
/** Ollama answers 500 to this, though no retry can help. */
const BAD_SCHEMA = /invalid JSON schema in format/i;
const PASSING_STATUSES = [408, 409, 425, 429];
const LONGEST_QUOTE = 300;

export const noToolSupport = (model: string) =>
  badInput(`${model} cannot call tools on this server; choose a model that can, or add --tool-mode constrained`);

/** The model's own failure, where that is what a server's refusal reports. */
export function modelFaultOf(error: unknown): ModelReply["fault"] {
  if (!(error instanceof HttpError) || ![400, 413, 422, 500].includes(error.status)) return undefined;
  return MODEL_FAULT_SIGNS.find(([, sign]) => sign.test(error.message))?.[0];
}

/** Sorts a failed attempt into an outage, to retry, or a reason to stop. Neither keeps the cause, which may hold a key. */
export function diagnose(error: unknown, model: string, { origin, secrets }: Endpoint): Outage | RedlineError {
  const clean = (text: string) =>
    withoutSecrets(text, secrets)
      .replace(/[\p{C}\s]+/gu, " ")
      .trim()
      .slice(0, LONGEST_QUOTE);
  if (error instanceof RedlineError) return error;
  if (error instanceof ZodError || error instanceof SyntaxError) return new Outage(`${origin} sent a malformed reply`);
  if (!(error instanceof HttpError))
    return new Outage(`no reply from ${origin} (${clean(messageOf(rootCause(error)))})`);

  const { status, message } = error;
  const said = `${origin} answered ${status}: ${clean(message)}`;
  if (status === 401 || status === 403) {
    // Not quoted: servers echo part of the key.
    const source = model.startsWith("openai:") ? "OPENAI_API_KEY" : "the user and password in the server's URL";
    return badInput(`${origin} refused access to ${model} (${status}); check ${source}`);
  }
  if (status === 402 || NO_CREDIT.test(message)) return unfinished(`${said}; add credit, then run again to resume`);
  if (NO_TOOLS.test(message)) return noToolSupport(model);
  if (PASSING_STATUSES.includes(status) || (status >= 500 && !BAD_SCHEMA.test(message))) {
    return new Outage(said, waitOf(error.retryAfter));
  }
  const advice = status === 404 ? "the model's name and --base-url" : "the protocol's `sampling` and the lab's tools";
  return badInput(`${said}; check ${advice}`);
}

function rootCause(error: unknown): unknown {
  const inner = error instanceof AggregateError ? error.errors[0] : error instanceof Error ? error.cause : undefined;
  return inner ? rootCause(inner) : error;
}

/** Retry-After holds seconds or a date. */
function waitOf(retryAfter: string | null): number {
  if (!retryAfter) return 0;
  const seconds = Number(retryAfter);
  return Math.max(0, (Number.isNaN(seconds) ? Date.parse(retryAfter) - Date.now() : seconds * 1000) || 0);
}
