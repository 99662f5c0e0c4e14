import { createOpenAI } from "@ai-sdk/openai";
import { digest } from "@redline/schemas";
import { z } from "zod";
import type { Client } from "../client";
import type { Endpoint } from "../endpoint";
import type { Fetch } from "../transport";
import { readingBodies } from "./body";
import { stopOf } from "./finish";
import { identifyByList } from "./identify";
import { callOptionsOf, generate, NO_KEY } from "./sdk";

const bodySchema = z.object({
  status: z.string().nullish(),
  // Azure's
  content_filters: z.array(z.object({ blocked: z.boolean().nullish() })).nullish(),
});

/** OpenAI's Responses API, which Azure has too. */
export function createClient(name: string, endpoint: Endpoint, fetch: Fetch): Client {
  const model = createOpenAI({ baseURL: endpoint.url, apiKey: NO_KEY, fetch: readingBodies(fetch) }).responses(name);

  const chat: Client["chat"] = async (turn, signal) => {
    const { settings, adjustments } = turn;
    const options = callOptionsOf(turn, signal);
    const isMedium = settings.think && !adjustments.has("reasoning_effort");
    const reasoningEffort = settings.reasoning_effort ?? (isMedium ? "medium" : undefined);
    const openai = {
      // Nothing is left with the provider, so reasoning comes back encrypted, to be sent with the next turn.
      store: false,
      include: adjustments.has("no_encrypted_reasoning") ? undefined : ["reasoning.encrypted_content"],
      // The library knows a reasoning model by its name, which a deployment need not have.
      ...(reasoningEffort && { reasoningEffort, forceReasoning: true }),
      // Requests with one key go to one cache.
      promptCacheKey: adjustments.has("no_cache_marks") ? undefined : digest([turn.tools, options.prompt.slice(0, 2)]),
      strictJsonSchema: turn.output?.strict ?? false,
    };
    // Strict mode would have the model fill in every optional argument.
    const tools = options.tools.map((tool) => ({ ...tool, strict: false }));
    const { completion, body } = await generate(model, { ...options, tools, providerOptions: { openai } });
    // The library takes a response that was blocked or cancelled, or is still under way, for a whole one.
    const { status, content_filters } = bodySchema.parse(body);
    const reason = content_filters?.some(({ blocked }) => blocked) ? "content_filter" : (status ?? undefined);
    return { ...completion, stopped: completion.stopped ?? stopOf(reason) };
  };

  const adjustments = ["no_encrypted_reasoning", "no_cache_marks"] as const;
  return { adjustments, callsUnderSchema: true, chat, identify: identifyByList(name, endpoint, fetch, chat) };
}
