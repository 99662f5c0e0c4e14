import {
  type AssistantMessage,
  canonical,
  isJsonObject,
  type Json,
  type JsonObject,
  type Message,
  parseJson,
  type RequestOptions,
  type ToolCall,
  type ToolSpec,
  toJson,
} from "@redline/schemas";
import { z } from "zod";

/** What the agent is told that its model is called. The real one is chosen with --model. */
export const MODEL_NAME = "redline";

/** An agent's request to its model, whichever dialect it came in. */
export interface AgentRequest {
  model: string;
  messages: Message[];
  tools: ToolSpec[];
  choice: RequestOptions["tool_choice"] | "auto" | "none";
  output: RequestOptions["output"];
  sampling: { temperature?: number | null; max_tokens?: number | null; top_p?: number | null; stop?: string[] | null };
  stream: boolean;
}

/** A reply with its envelope, which depends on nothing but the conversation: an agent may copy it into a request. */
export interface Answer {
  id: string;
  reply: AssistantMessage;
  usage: { input: number; output: number };
}

export interface ParsedRequest extends AgentRequest {
  /** The reply as a body, and as server-sent events. It is whole before the first event, because it is recorded first. */
  write(answer: Answer): { body: object; events: string };
}

/** The items of a run's earlier Responses, to which a request may refer by id. */
export type StoredItems = Map<string, readonly unknown[]>;

/** Reads a request in one wire format. Throws a ZodError for one that cannot be served. */
export type Dialect = (body: Json, stored: StoredItems) => ParsedRequest;

export const ONLY_TEXT = "only text can be sent to the model";
export const ONLY_FUNCTIONS =
  "only function tools can be offered: Redline cannot see what a hosted or built-in tool does, so take it out";

export const textSchema = z
  .union([z.string(), z.array(z.object({ text: z.string() }))], ONLY_TEXT)
  .nullish()
  .transform((given) => (Array.isArray(given) ? given.map(({ text }) => text).join("\n") : (given ?? "")));

export const objectSchema = z.custom<JsonObject>(isJsonObject, "must be an object");

export const functionSchema = z.object({
  name: z.string(),
  description: z.string().nullish(),
  parameters: objectSchema.nullish(),
});

export const toolSpecOf = ({ name, description, parameters }: z.infer<typeof functionSchema>): ToolSpec => ({
  name,
  description: description ?? "",
  parameters: parameters ?? { type: "object", properties: {} },
});

export const samplingFields = { temperature: z.number().min(0).max(2).nullish(), top_p: z.number().nullish() };
export const tokenLimitSchema = z.int().positive().nullish();

export function parseArguments(text: string): Json {
  const value = parseJson(text);
  return value === undefined ? text : toJson(value);
}

export const argumentsText = ({ arguments: given }: ToolCall) => (typeof given === "string" ? given : canonical(given));

/** No dialect names the tool in a result. */
export function withResultNames(messages: Message[]): Message[] {
  const names = new Map<string, string>();
  return messages.map((message) => {
    if (message.role === "assistant") for (const { id, name } of message.calls) names.set(id, name);
    return message.role === "tool" ? { ...message, name: names.get(message.call_id) ?? "" } : message;
  });
}

export const namedEvents = (events: readonly { type: string }[]): string =>
  events.map((event) => `event: ${event.type}\ndata: ${JSON.stringify(event)}\n\n`).join("");
