// Compatible servers each have a field of their own for reasoning and signatures, and want it back where they put it.
import type { LanguageModelV3Message } from "@ai-sdk/provider";
import { isJsonObject, type Json, type JsonObject, textIn } from "@redline/schemas";
import type { Completion, WireTurn } from "../client";
import type { AssistantContent } from "./prompt";

/** Names what this client keeps on a part. */
const PROVIDER = "openai";
/** DeepSeek's and llama.cpp's; vLLM's and Groq's. */
const TEXT_FIELDS = ["reasoning_content", "reasoning"];
/** OpenRouter's, LiteLLM's and Gemini's. */
const SIGNED_FIELDS = ["reasoning_details", "thinking_blocks", "reasoning_items", "extra_content"];
/** Gemini's and LiteLLM's. */
const SIGNED_CALL_FIELDS = ["extra_content", "provider_specific_fields"];

const objectOf = (value: unknown): JsonObject => (isJsonObject(value) ? value : {});
const objectsIn = (list: Json | undefined): JsonObject[] => (Array.isArray(list) ? list.map(objectOf) : []);
const messageIn = (body: unknown) => objectOf(objectsIn(objectOf(body).choices)[0]?.message);
const fieldsIn = (object: JsonObject, names: string[]) => Object.fromEntries(names.map((name) => [name, object[name]]));
const isGiven = (value: Json | undefined) => (Array.isArray(value) ? value.length > 0 : Boolean(value));

/** Some servers give a call's arguments as an object, or not at all. */
export function mendArguments(body: unknown): void {
  for (const call of objectsIn(messageIn(body).tool_calls).map((each) => objectOf(each.function))) {
    if (typeof call.arguments !== "string") call.arguments = JSON.stringify(call.arguments ?? {});
  }
}

/** A reply's parts, with what the library dropped from its body. */
export function withOpaqueData(parts: Completion["parts"], body: unknown): Completion["parts"] {
  const message = messageIn(body);
  const ofReasoning = opaque({
    ...fieldsIn(message, SIGNED_FIELDS),
    text_field: TEXT_FIELDS.find((field) => typeof message[field] === "string"),
    // Mistral's
    chunks: objectsIn(message.content).filter(({ type }) => type === "thinking"),
  });
  const ofCalls = objectsIn(message.tool_calls).map((call) => opaque(fieldsIn(call, SIGNED_CALL_FIELDS)));
  const written = parts.filter((part) => part.type !== "call");
  const calls = parts.filter((part) => part.type === "call");
  return [
    { type: "reasoning", text: textIn(written, "reasoning"), ...ofReasoning },
    { type: "text", text: textIn(written) },
    ...calls.map(({ provider: _, ...call }, place) => ({ ...call, ...ofCalls[place] })),
  ];
}

function opaque(fields: Record<string, Json | undefined>): { provider?: JsonObject } {
  const given = Object.entries(fields).filter(([, value]) => isGiven(value));
  return given.length > 0 ? { provider: { [PROVIDER]: Object.fromEntries(given) as JsonObject } } : {};
}

/** A message of the history, with that data back in its fields. */
export function withOpaqueFields(
  message: LanguageModelV3Message,
  adjustments: WireTurn["adjustments"],
): LanguageModelV3Message {
  if (message.role !== "assistant") return message;
  const sendsReasoning = !adjustments.has("no_reasoning_in_history");
  const reasoning = sendsReasoning ? message.content.find((part) => part.type === "reasoning") : undefined;
  const { text_field, chunks, ...signed } = reasoning?.providerOptions?.[PROVIDER] ?? {};
  const texts = message.content.flatMap((part) => (part.type === "text" ? { type: "text", text: part.text } : []));
  const fields = {
    ...(adjustments.has("reasoning_in_every_turn") && { reasoning_content: "" }),
    ...signed,
    ...(typeof text_field === "string" && { [text_field]: reasoning?.text }),
    ...(Array.isArray(chunks) && { content: [...chunks, ...texts] }),
  };
  const content = message.content.flatMap((part): AssistantContent => {
    if (part.type === "reasoning") return [];
    return [{ ...part, providerOptions: { openaiCompatible: part.providerOptions?.[PROVIDER] ?? {} } }];
  });
  return { role: "assistant", content, providerOptions: { openaiCompatible: fields } };
}
