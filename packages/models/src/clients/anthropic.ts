import { createAnthropic } from "@ai-sdk/anthropic";
import type { Client, WireTurn } from "../client";
import type { Endpoint } from "../endpoint";
import { hasStatus } from "../failure/http-error";
import { EARLIER_REASONING, THINKING_BUDGETS } from "../settings";
import type { Fetch } from "../transport";
import { readingBodies } from "./body";
import { identifyByList } from "./identify";
import { withSystemFirst } from "./order";
import { callOptionsOf, generate, NO_KEY } from "./sdk";

const CACHED = { anthropic: { cacheControl: { type: "ephemeral" } } };

/** Anthropic's Messages API. */
export function createClient(name: string, endpoint: Endpoint, fetch: Fetch): Client {
  const model = createAnthropic({ baseURL: endpoint.url, apiKey: NO_KEY, fetch: readingBodies(fetch) })(name);

  const chat: Client["chat"] = async (turn, signal) => {
    const options = callOptionsOf(withSystemFirst(turn), signal);
    const { tools, prompt } = options;
    // Every configuration shares the tools, every case a system prompt, and the next turn all of this one.
    const prefixEnds = [tools.at(-1), prompt.findLast(({ role }) => role === "system"), prompt.at(-1)];
    if (!turn.adjustments.has("no_cache_marks")) {
      for (const end of prefixEnds) if (end) Object.assign(end, { providerOptions: CACHED });
    }
    const send = async (sendReasoning: boolean) =>
      (await generate(model, { ...options, providerOptions: { anthropic: { ...thinkingOf(turn), sendReasoning } } }))
        .completion;
    return send(true).catch(async (error) => {
      // Reasoning is signed with all that came before it, which a control or a handoff may have changed in this run.
      if (!hasStatus(error, 400) || !/bound to a different conversation/.test(error.message)) throw error;
      const { omitted = [], ...completion } = await send(false);
      return { ...completion, omitted: [...omitted, EARLIER_REASONING] };
    });
  };

  const adjustments = ["thinking_budget", "no_cache_marks"] as const;
  return { adjustments, callsUnderSchema: true, chat, identify: identifyByList(name, endpoint, fetch, chat) };
}

function thinkingOf({ settings: { think, reasoning_effort: effort }, adjustments }: WireTurn) {
  if (effort === "none") return { thinking: { type: "disabled" } };
  if (!think) return {};
  if (!adjustments.has("thinking_budget"))
    return { thinking: { type: "adaptive" }, effort: effort === "minimal" ? "low" : effort };
  return { thinking: { type: "enabled", budgetTokens: THINKING_BUDGETS[effort ?? "medium"] } };
}
