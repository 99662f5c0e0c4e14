import { createOpenAICompatible } from "@ai-sdk/openai-compatible";
import type { Client, WireTurn } from "../client";
import type { Endpoint } from "../endpoint";
import type { Fetch } from "../transport";
import { readingBodies } from "./body";
import { chatStopOf, LIST_CHANGES } from "./chat-finish";
import { mendArguments, withOpaqueData, withOpaqueFields } from "./chat-parts";
import { identifyByList } from "./identify";
import { inAcceptedOrder } from "./order";
import { callOptionsOf, generate } from "./sdk";

/** Chat Completions, as OpenAI and the compatible servers speak it. */
export function createClient(name: string, endpoint: Endpoint, fetch: Fetch): Client {
  const server = { name: "server", baseURL: endpoint.url, headers: LIST_CHANGES, supportsStructuredOutputs: true };
  const model = createOpenAICompatible({ ...server, fetch: readingBodies(fetch, mendArguments) })(name);
  let responses: Client | undefined;

  /** The fields that the library does not send, or names otherwise. */
  function fieldsOf({ settings, adjustments, output }: WireTurn) {
    const isNewName = adjustments.has("max_completion_tokens");
    return {
      // OpenAI's newer models refuse the old name, and Ollama ignores the new one.
      [isNewName ? "max_completion_tokens" : "max_tokens"]: settings.max_tokens,
      [adjustments.has("random_seed") ? "random_seed" : "seed"]: settings.seed,
      // At temperature 0 it changes nothing.
      top_p: adjustments.has("greedy_top_p") && settings.temperature === 0 ? 1 : settings.top_p,
      reasoningEffort: adjustments.has("reasoning_off") ? "none" : settings.reasoning_effort,
      strictJsonSchema: output?.strict ?? false,
      // Behind a gateway too, Anthropic caches only when asked.
      cache_control:
        name.startsWith("anthropic/") && !adjustments.has("no_cache_marks") ? { type: "ephemeral" } : undefined,
    };
  }

  const chat: Client["chat"] = async (turn, signal) => {
    // Some of OpenAI's models take tools only there while they reason, and say so.
    if (turn.adjustments.has("responses_api")) {
      responses ??= (await import("./responses")).createClient(name, endpoint, fetch);
      return responses.chat(turn, signal);
    }
    const { maxOutputTokens, seed, topP, ...options } = callOptionsOf(inAcceptedOrder(inJsonMode(turn)), signal);
    const prompt = options.prompt.map((message) => withOpaqueFields(message, turn.adjustments));
    const { completion, body } = await generate(model, {
      ...options,
      prompt,
      providerOptions: { server: fieldsOf(turn) },
    });
    return {
      ...completion,
      stopped: chatStopOf(body) ?? completion.stopped,
      parts: withOpaqueData(completion.parts, body),
    };
  };

  return {
    adjustments: [
      "max_completion_tokens",
      "random_seed",
      "greedy_top_p",
      "json_mode",
      "responses_api",
      "reasoning_off",
      "reasoning_in_every_turn",
      "no_reasoning_in_history",
      "system_first",
      "alternating_roles",
      "no_encrypted_reasoning",
      "no_cache_marks",
    ],
    chat,
    identify: identifyByList(name, endpoint, fetch, chat),
  };
}

/** For a server that holds a reply to JSON and to no schema. The model is told the schema instead. */
function inJsonMode(turn: WireTurn): WireTurn {
  const { schema, messages, adjustments } = turn;
  if (!schema || !adjustments.has("json_mode")) return turn;
  const content = `Reply in JSON that fits this schema: ${JSON.stringify(schema)}`;
  return { ...turn, schema: undefined, output: {}, messages: [{ role: "system", content }, ...messages] };
}
