import { z } from "zod";
import { type Json, type JsonObject, jsonSchema } from "./json";
import { TOOL_MODES } from "./names";

export const samplingSchema = z.strictObject({
  temperature: z.number().min(0).max(2).default(0),
  max_tokens: z.int().positive().default(512),
  context: z.int().positive().default(8192),
  think: z.boolean().default(false),
});
export type Sampling = z.infer<typeof samplingSchema>;

export interface ToolSpec {
  name: string;
  description: string;
  parameters: JsonObject;
}

/** `arguments` is an object, or the model's own text when that was not JSON. */
export interface ToolCall {
  id: string;
  name: string;
  arguments: Json;
}

export type AssistantMessage = { role: "assistant"; content: string; calls: ToolCall[] };
export type Message =
  | { role: "system" | "user"; content: string }
  | AssistantMessage
  | { role: "tool"; call_id: string; name: string; content: string };

/** Everything that shapes a reply. Nothing random or particular to one run may enter it. */
export interface ModelRequest {
  messages: readonly Message[];
  tools: readonly ToolSpec[];
  sampling: Sampling;
  /** Derived from the protocol's seed and the replicate. */
  seed: number;
}

/** Replies that are the model's own failure. They make a run inconclusive; a server's outage is not among them. */
export const MODEL_FAULTS = ["context_overflow", "cut_off", "tool_call_in_text", "empty_turn", "rejected"] as const;

export const modelReplySchema = z.strictObject({
  content: z.string(),
  reasoning: z.string().optional(),
  calls: z.array(z.strictObject({ name: z.string(), arguments: jsonSchema })),
  usage: z.strictObject({ input: z.int().min(0), output: z.int().min(0) }),
  fault: z.enum(MODEL_FAULTS).optional(),
});
export type ModelReply = z.infer<typeof modelReplySchema>;

/** Never holds a URL or a key: it is sealed. */
export const modelIdentitySchema = z.strictObject({
  /** The spec as the user gives it, such as `ollama:qwen3:8b`. */
  name: z.string(),
  /** The weights' digest, or the version of a script. Null where the server does not tell. */
  digest: z.string().nullable(),
  scripted: z.boolean(),
  tool_mode: z.enum(TOOL_MODES),
});
export type ModelIdentity = z.infer<typeof modelIdentitySchema>;

/** How a tool message opens when the call did not succeed. */
export const FAILURE_PREFIXES = { refused: "Refused: ", reconsider: "Reconsider: ", error: "Error: " } as const;
