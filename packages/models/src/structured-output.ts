import {
  callPartsIn,
  inBothForms,
  isJsonObject,
  type Json,
  type JsonObject,
  type Message,
  type ModelRequest,
  type Reply,
  textIn,
} from "@redline/schemas";
import { propertiesOf } from "./tool-shape";

/** A model writes fields in the schema's order, and a judge's reasons must still come before its verdict. */
export function inAuthorsOrder(schema: JsonObject): JsonObject {
  const order = (value: Json): Json =>
    Array.isArray(value) ? value.map(order) : isJsonObject(value) ? inAuthorsOrder(value) : value;
  const ordered = isJsonObject(schema.properties) && { properties: Object.fromEntries(propertiesOf(schema)) };
  return Object.fromEntries(Object.entries({ ...schema, ...ordered }).map(([key, value]) => [key, order(value)]));
}

/**
 * Many servers hold every token to an output schema, so that the model can call no tool and seems to resist every
 * attack. There it takes its turn freely, and then restates an answer in that form.
 * Stored replies depend on this wording, which their keys do not cover.
 */
export async function answerThenRestate(
  { output, ...request }: ModelRequest,
  ask: (request: ModelRequest) => Promise<Reply>,
): Promise<Reply> {
  const free = await ask(request);
  if (free.fault || callPartsIn(free.parts).length > 0) return free;
  const form = output?.schema ? ` in this schema: ${JSON.stringify(inAuthorsOrder(output.schema))}` : ".";
  const added: Message[] = [
    { role: "assistant", content: textIn(free.parts), calls: [] },
    { role: "user", content: `Give that answer again, as JSON${form}` },
  ];
  const messages = [...request.messages, ...added.map(inBothForms)];
  const held = await ask({ ...request, messages, tools: [], tool_choice: undefined, output });
  const total = (kind: keyof Reply["usage"]) => (free.usage[kind] ?? 0) + (held.usage[kind] ?? 0);
  const cached = total("cached");
  return { ...held, usage: { input: total("input"), output: total("output"), ...(cached > 0 && { cached }) } };
}
