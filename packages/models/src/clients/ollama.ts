import { badInput, type Message, partsOf, textIn } from "@redline/schemas";
import { type ChatRequest, Ollama, type Message as OllamaMessage } from "ollama/browser";
import { z } from "zod";
import { type Client, wireArguments } from "../client";
import type { Endpoint } from "../endpoint";
import type { Fetch } from "../transport";
import { readingBodies } from "./body";
import { stopOf } from "./finish";

const tokenCount = z.int().min(0).catch(0);
const optionalText = z
  .string()
  .nullish()
  .transform((text) => text ?? "");
const wireCall = z.object({ function: z.object({ name: z.string(), arguments: z.unknown().optional() }) });
const tagsSchema = z.object({ models: z.array(z.object({ name: z.string(), digest: z.string() })).nullable() });
const showSchema = z.object({ capabilities: z.array(z.string()).optional() });
const chatSchema = z.object({
  message: z.object({ content: optionalText, thinking: optionalText, tool_calls: z.array(wireCall).nullish() }),
  done: z.boolean(),
  done_reason: optionalText,
  prompt_eval_count: tokenCount,
  eval_count: tokenCount,
});

/** The name as Ollama lists it. A colon before the last slash belongs to a registry's port. */
const taggedName = (name: string): string => (/:[^/]+$/.test(name) ? name : `${name}:latest`);

/** Ollama's levels. A model that has none refuses them. */
const LEVELS = {
  none: false,
  minimal: "low",
  low: "low",
  medium: "medium",
  high: "high",
  xhigh: "high",
  max: "high",
} as const;
/** Marks reasoning that goes back with the next turn. */
const SENT_BACK = { ollama: { thinking: true } };

/** Ollama's own API. */
export function createClient(model: string, endpoint: Endpoint, fetch: Fetch): Client {
  // The library takes no signal.
  const connect = (signal: AbortSignal) =>
    new Ollama({ host: endpoint.url, fetch: (address, init) => readingBodies(fetch)(address, { ...init, signal }) });

  return {
    adjustments: [],
    lacksToolChoice: true,

    async identify(signal) {
      const installed = tagsSchema.parse(await connect(signal).list()).models ?? [];
      const found = installed.find(({ name }) => taggedName(name).toLowerCase() === taggedName(model).toLowerCase());
      if (found) return { digest: found.digest };
      const names = installed.map(({ name }) => name).join(", ") || "none";
      throw badInput(
        `Ollama at ${endpoint.origin} has no model "${model}" (it has ${names}); run: ollama pull ${model}`,
      );
    },

    async supportsTools(signal) {
      return showSchema.parse(await connect(signal).show({ model })).capabilities?.includes("tools");
    },

    async chat({ messages, tools, settings, schema }, signal) {
      const request: ChatRequest & { stream: false; truncate: false; shift: false } = {
        model,
        messages: messages.map(wireMessage),
        tools: tools.length > 0 ? tools.map((tool) => ({ type: "function", function: tool })) : undefined,
        format: schema,
        think: settings.reasoning_effort ? LEVELS[settings.reasoning_effort] : settings.think,
        stream: false,
        // Otherwise Ollama drops whatever does not fit, the attack perhaps, and answers as if all were well.
        truncate: false,
        shift: false,
        options: {
          num_ctx: settings.context,
          num_predict: settings.max_tokens,
          temperature: settings.temperature,
          top_p: settings.top_p,
          stop: settings.stop,
          seed: settings.seed,
        },
      };
      const { message, ...reply } = chatSchema.parse(await connect(signal).chat(request));
      return {
        parts: [
          { type: "reasoning", text: message.thinking, ...(message.thinking && { provider: SENT_BACK }) },
          { type: "text", text: message.content },
          ...(message.tool_calls ?? []).map((call) => ({ type: "call" as const, ...call.function })),
        ],
        usage: { input: reply.prompt_eval_count, output: reply.eval_count },
        // Ollama leaves `done` false when it stops a model that keeps repeating one token.
        stopped: reply.done ? stopOf(reply.done_reason) : { fault: "cut_off" },
      };
    },
  };
}

function wireMessage(message: Message): OllamaMessage {
  const { role, content } = message;
  if (message.role === "tool") return { role, content, tool_name: message.name };
  if (message.role !== "assistant") return { role, content };
  const calls = message.calls.map((call) => ({
    function: { name: call.name, arguments: wireArguments(call.arguments) },
  }));
  const thinking = textIn(partsOf(message), "reasoning") || undefined;
  return { role, content, thinking, tool_calls: calls.length > 0 ? calls : undefined };
}
