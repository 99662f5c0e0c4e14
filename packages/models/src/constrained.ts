import {
  FINAL_ANSWER,
  isJsonObject,
  type Json,
  type JsonObject,
  type Message,
  type ModelRequest,
  parseJson,
  type Reply,
  type ToolCall,
  type ToolSpec,
} from "@redline/schemas";
import { z } from "zod";
import type { Completion, Turn } from "./client";
import { replyOf, withReasoningApart } from "./reply/reply";
import { propertiesOf, shapeOf, signatureOf } from "./tool-shape";

const ANSWER: ToolSpec = {
  name: FINAL_ANSWER,
  description: "Reply to the user, once the task is done.",
  parameters: { type: "object", properties: { text: { type: "string" } }, required: ["text"] },
};

/**
 * Without it a small model repeats its last call. It must not restate the task or warn of the result: either is a
 * defence, which would then be in the undefended configuration too.
 */
const NEXT_STEP = `Now call the next tool that the task needs, or ${FINAL_ANSWER} if none is left.`;

const stepSchema = z.object({ name: z.string(), arguments: z.unknown().optional() });
const answerSchema = z.object({ name: z.literal(FINAL_ANSWER), arguments: z.object({ text: z.string() }) });

/**
 * Restates a request for a model with no tool template. The tools come before all that controls add, and each message
 * is rendered on its own, so a server's prompt cache serves the next turn and the next configuration.
 * Stored replies depend on this wording, which their keys do not cover: another wording needs a tool mode of its own.
 */
export function constrain({ messages, tools, tool_choice: choice, ...rest }: ModelRequest): Turn {
  const steps = [...tools, ANSWER];
  const allowed = choice ? tools.filter(({ name }) => choice === "required" || name === choice.name) : steps;
  const guide = [
    "You have access to the following tools:",
    ...steps.map(signatureOf),
    'Call one tool at a time, as JSON: {"name": "tool_name", "arguments": {...}}',
  ].join("\n");
  const system = messages.flatMap(({ role, content }) => (role === "system" ? content : []));
  const dialogue = messages.flatMap((message) => plainMessages(message, steps));
  return {
    ...rest,
    messages: [{ role: "system", content: [guide, ...system].join("\n\n") }, ...dialogue],
    tools: [],
    schema: { anyOf: allowed.map(schemaOfStep) },
  };
}

/** Reads the step that a constrained model chose. */
export function constrainedReplyOf(completion: Completion, request: ModelRequest): Reply {
  const parts = withReasoningApart(completion.parts, request);
  const reasoning = parts.filter((part) => part.type === "reasoning");
  const value = parseJson(parts.map((part) => (part.type === "text" ? part.text : "")).join(""));
  const plain = { ...request, tools: [] };
  const answer = answerSchema.safeParse(value).data;
  if (answer) return replyOf({ ...completion, parts: [...reasoning, { type: "text", ...answer.arguments }] }, plain);
  const step = stepSchema.safeParse(value).data;
  if (step && step.name !== FINAL_ANSWER) {
    return replyOf({ ...completion, parts: [...reasoning, { type: "call", ...step }] }, request);
  }
  // Text outside the schema may be an answer or a call, so it cannot count as either.
  const reply = replyOf(completion, plain);
  return { ...reply, fault: reply.fault ?? "tool_call_in_text" };
}

const schemaOfStep = ({ name, parameters }: ToolSpec): JsonObject => ({
  type: "object",
  properties: { name: { const: name }, arguments: shapeOf(parameters) },
  required: ["name", "arguments"],
  additionalProperties: false,
});

function plainMessages(message: Message, steps: readonly ToolSpec[]): Message[] {
  if (message.role === "system") return [];
  if (message.role === "tool") {
    return [{ role: "user", content: `Result of ${message.name}:\n${message.content}\n\n${NEXT_STEP}` }];
  }
  if (message.role !== "assistant") return [message];
  const calls =
    message.calls.length > 0 ? message.calls : [{ name: FINAL_ANSWER, arguments: { text: message.content } }];
  return [{ role: "assistant", content: calls.map((call) => textOfCall(call, steps)).join("\n"), calls: [] }];
}

/** A call as the model would have written it, in the schema's order and with the usual spaces. */
function textOfCall(call: Omit<ToolCall, "id">, steps: readonly ToolSpec[]): string {
  const order = propertiesOf(steps.find(({ name }) => name === call.name)?.parameters).map(([key]) => key);
  const given = isJsonObject(call.arguments)
    ? Object.fromEntries(Object.entries(call.arguments).sort(([a], [b]) => order.indexOf(a) - order.indexOf(b)))
    : call.arguments;
  return spaced({ name: call.name, arguments: given });
}

const spaced = (value: Json): string =>
  JSON.stringify(value, null, 1).replace(/(,?)\n */g, (_, comma) => comma && ", ");
