import type {
  LanguageModelV3,
  LanguageModelV3CallOptions,
  LanguageModelV3Content,
  LanguageModelV3GenerateResult,
} from "@ai-sdk/provider";
import { type JsonObject, toJson } from "@redline/schemas";
import type { Completion, WireTurn } from "../client";
import { stopOf } from "./finish";
import { promptOf } from "./prompt";

/** Stands in for the key, which the transport adds. */
export const NO_KEY = "unused";

/** The one way from a turn to the wire. Each protocol adds its own options to these. */
export function callOptionsOf(turn: WireTurn, abortSignal: AbortSignal) {
  const { messages, tools, tool_choice: choice, settings, schema, output } = turn;
  return {
    prompt: promptOf(messages, tools),
    tools: tools.map(({ parameters, ...tool }) => ({ type: "function" as const, ...tool, inputSchema: parameters })),
    toolChoice: choice && (choice === "required" ? { type: choice } : { type: "tool", toolName: choice.name }),
    responseFormat: output
      ? { type: "json", schema: output.schema && schema }
      : schema && { type: "json", name: "step", schema },
    maxOutputTokens: settings.max_tokens,
    temperature: settings.temperature,
    topP: settings.top_p,
    stopSequences: settings.stop,
    seed: settings.seed,
    abortSignal,
  } satisfies LanguageModelV3CallOptions;
}

/** What the library itself leaves out, knowing that the model refuses it. */
const SETTING_NAMES: Record<string, string> = {
  temperature: "temperature",
  topP: "top_p",
  stopSequences: "stop",
  responseFormat: "structured output",
  seed: "seed",
  reasoningEffort: "reasoning_effort",
  "providerOptions.anthropic.thinking": "reasoning_effort",
  toolChoice: "tool_choice",
};

export async function generate(model: LanguageModelV3, options: LanguageModelV3CallOptions) {
  const result = await model.doGenerate(options);
  const { inputTokens, outputTokens } = result.usage;
  const count = (tokens = 0) => Math.max(0, Math.round(tokens));
  const cached = count(inputTokens.cacheRead);
  const completion: Completion = {
    parts: result.content.flatMap(partOf),
    usage: { input: count(inputTokens.total), output: count(outputTokens.total), ...(cached > 0 && { cached }) },
    stopped: stopOf(result.finishReason.raw) ?? missingCall(result),
    reasoned: count(outputTokens.reasoning) > 0,
    served: servedIn(result.response),
    omitted: result.warnings.flatMap((each) => (each.type === "unsupported" && SETTING_NAMES[each.feature]) || []),
  };
  return { completion, finish: result.finishReason, body: result.response?.body };
}

/**
 * Azure's Responses API and LiteLLM repeat the name that was asked for, and name the model in a header. LiteLLM puts the
 * host before it, and may share one model's calls among several.
 */
const servedIn = ({ headers = {}, modelId }: LanguageModelV3GenerateResult["response"] = {}) =>
  headers["x-litellm-model-name"]?.split("/").at(-1) || headers["x-ms-served-model"] || modelId;

function partOf(content: LanguageModelV3Content): Completion["parts"] {
  const opaque = content.providerMetadata && { provider: toJson(content.providerMetadata) as JsonObject };
  if (content.type === "tool-call")
    return [{ type: "call", name: content.toolName, arguments: content.input, ...opaque }];
  return content.type === "text" || content.type === "reasoning"
    ? [{ type: content.type, text: content.text, ...opaque }]
    : [];
}

function missingCall({ finishReason, content }: LanguageModelV3GenerateResult): Completion["stopped"] {
  if (finishReason.unified !== "tool-calls" || content.some(({ type }) => type === "tool-call")) return undefined;
  return { fault: "tool_call_in_text", detail: "the server announced a call and sent none" };
}
