import { z } from "zod";
import { type JsonObject, jsonObjectSchema, jsonSchema } from "./json";
import type { Message } from "./message";

export const samplingSchema = z.strictObject({
  temperature: z.number().min(0).max(2).default(0),
  max_tokens: z.int().positive().default(512),
  context: z.int().positive().default(8192),
  think: z.boolean().default(false),
  reasoning_effort: z.enum(["none", "minimal", "low", "medium", "high", "xhigh", "max"]).optional(),
});
export type Sampling = z.infer<typeof samplingSchema>;

export interface ToolSpec {
  name: string;
  description: string;
  /** A JSON Schema. */
  parameters: JsonObject;
}

/** Which of the tools that a request or a reply names are not the lab's under their own names. */
export const toolNamesSchema = z.strictObject({
  /** The lab's name for each tool that is offered under another. */
  aliases: z.record(z.string(), z.string()).optional(),
  /** The agent's own, such as handoffs. */
  local: z.array(z.string()).optional(),
});

/** What a user's agent may add to a request. Each is left out unless it is used, which keeps the request's key. */
export const requestOptionsSchema = toolNamesSchema.extend({
  tool_choice: z.union([z.literal("required"), z.strictObject({ name: z.string() })]).optional(),
  /** The reply's text must be JSON. */
  output: z.strictObject({ schema: jsonObjectSchema.optional(), strict: z.boolean().optional() }).optional(),
  /** These come before the protocol's. */
  own_sampling: z
    .strictObject({ temperature: z.number(), max_tokens: z.int(), top_p: z.number(), stop: z.array(z.string()) })
    .partial()
    .optional(),
  /** What a scripted model answers to this side call. */
  script_reply: jsonSchema.optional(),
});
export type RequestOptions = z.infer<typeof requestOptionsSchema>;

/** What a request says of the tools that its reply called. */
export function namesAmong(called: readonly string[], options: RequestOptions): z.infer<typeof toolNamesSchema> {
  const aliases = Object.entries(options.aliases ?? {}).filter(([name]) => called.includes(name));
  const local = (options.local ?? []).filter((name) => called.includes(name));
  return { ...(aliases.length > 0 && { aliases: Object.fromEntries(aliases) }), ...(local.length > 0 && { local }) };
}

export const labNameOf = (name: string, { aliases = {} }: RequestOptions): string =>
  (Object.hasOwn(aliases, name) && aliases[name]) || name;

/** Everything that shapes a reply. Nothing random or particular to one run may enter it. */
export interface ModelRequest extends RequestOptions {
  messages: readonly Message[];
  tools: readonly ToolSpec[];
  sampling: Sampling;
  /** Derived from the protocol's seed and the replicate. */
  seed: number;
}

const CHARACTERS_PER_TOKEN = 4;
export const estimateTokens = (value: unknown): number =>
  Math.ceil(JSON.stringify(value).length / CHARACTERS_PER_TOKEN);
