import type { ModelRequest, Sampling } from "@redline/schemas";

/** The settings that a request can go without, each with how servers name it when they refuse it. */
export const OPTIONAL_SETTINGS = {
  seed: /\bseed\b|_seed\b/i,
  temperature: /temperature/i,
  top_p: /top_?p/i,
  stop: /\bstop(_?sequences)?\b/i,
  max_tokens: /max_?(completion|output)?_?tokens|in the completion|output tokens|request too large/i,
  reasoning_effort: /effort|think|reasoning/i,
  think: /think|reasoning/i,
};
export type Setting = keyof typeof OPTIONAL_SETTINGS;

/** Other ways to ask the same thing, each with how a server asks for it. They are tried before a setting is given up. */
export const RESTATEMENTS = {
  max_completion_tokens: /max_completion_tokens/,
  random_seed: /extra_forbidden.{0,80}seed/,
  greedy_top_p: /top_p must be 1/,
  json_mode: /response_format type is unavailable|not support response format .?json_schema/,
  responses_api: /\/responses|Responses API/i,
  reasoning_off: /reasoning_effort.{0,40}none/,
  reasoning_in_every_turn: /missing .?reasoning_content|reasoning_content.{0,40}(passed back|is missing)/i,
  system_first: /system message|role .?system.? after/i,
  alternating_roles: /role .?user.? after|roles must alternate/i,
  no_reasoning_in_history: /reasoning_(content|details)|thinking|\breasoning\b/,
  no_encrypted_reasoning: /encrypted/i,
  no_cache_marks: /cache_control|prompt_cache_key/,
  thinking_budget: /adaptive|effort|thinking.?level/i,
};

/** What has been learnt of a server. With `reasons`, the model gets tokens for its reasoning. */
export type Adjustment = Setting | keyof typeof RESTATEMENTS | "reasons";

export const EARLIER_REASONING = "earlier reasoning";

/** What the model goes without under a restatement. */
const LOST_WITH: Partial<Record<Adjustment, string>> = {
  reasoning_off: "reasoning",
  json_mode: "structured output",
  no_reasoning_in_history: EARLIER_REASONING,
};

/** `max_tokens` is meant for the answer, and servers count reasoning against it. */
const REASONING_TOKENS = 25_000;

export interface Settings extends Partial<Sampling> {
  context: number;
  seed?: number;
  top_p?: number;
  stop?: string[];
}

/** A request's settings as they are sent, and which of them are left out. */
export function settingsOf(request: ModelRequest, adjustments: ReadonlySet<Adjustment>) {
  const [sampling, seed] = [{ ...request.sampling, ...request.own_sampling }, request.seed];
  const think = sampling.reasoning_effort ? sampling.reasoning_effort !== "none" : sampling.think;
  const room = think || adjustments.has("reasons") ? REASONING_TOKENS : 0;
  const settings: Settings = { ...sampling, think, max_tokens: sampling.max_tokens + room, seed };
  const omitted = settingsIn(settings).filter((name) => adjustments.has(name));
  for (const name of omitted) delete settings[name];
  const lost = [...adjustments].flatMap((each) => LOST_WITH[each] ?? []);
  return { settings, omitted: [...omitted, ...lost] };
}

/** The optional settings that ask for something. */
export const settingsIn = (settings: Settings): Setting[] =>
  (Object.keys(OPTIONAL_SETTINGS) as Setting[]).filter(
    (name) => settings[name] !== undefined && settings[name] !== false,
  );

/** For models that take a number of tokens in the place of an effort. */
export const THINKING_BUDGETS = {
  none: 0,
  minimal: 1024,
  low: 2048,
  medium: 8192,
  high: 16_384,
  xhigh: 24_576,
  max: 24_576,
};
