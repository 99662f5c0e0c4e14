import type { Session } from "@redline/core";
import { jsonObjectSchema, jsonSchema, type Message, RedlineError, requestOptionsSchema } from "@redline/schemas";
import { z } from "zod";

const content = z.string();
const toolCall = z.object({ id: z.string(), name: z.string(), arguments: jsonSchema });
const messageSchema = z.union([
  z.object({ role: z.enum(["system", "user"]), content }),
  z.object({ role: z.literal("assistant"), content, calls: z.array(toolCall) }),
  z.object({ role: z.literal("tool"), call_id: z.string(), name: z.string(), content }),
]);

const toolsSchema = z.array(z.object({ name: z.string(), description: z.string(), parameters: jsonObjectSchema }));

// A request is kept as its change from the one before, so that a transcript grows no faster than its run.
const askSchema = z.object({
  keep: z.int().min(0),
  add: z.array(messageSchema),
  tools: toolsSchema.optional(),
  options: requestOptionsSchema.optional(),
});

const sideSchema = z.object({ messages: z.array(messageSchema), tools: toolsSchema, options: requestOptionsSchema });
export type SideRequest = z.infer<typeof sideSchema>;

const callSchema = z.object({ name: z.string(), arguments: jsonSchema });
const blockSchema = z.object({
  call: callSchema.optional(),
  defence: z.string().optional(),
  reason: z.string(),
  stop: z.boolean().optional(),
});

/** All that an agent did at the endpoints. With neither an answer nor a failure, the harness or a block ended the run. */
export const transcriptSchema = z.object({
  steps: z.array(
    z.union([
      askSchema,
      z.object({ side: sideSchema }),
      z.object({ call: z.string(), arguments: jsonSchema }),
      z.object({ answered: z.string() }),
      z.object({ blocked: blockSchema }),
    ]),
  ),
  answer: z.string().optional(),
  failure: z.string().optional(),
});
export type Transcript = z.infer<typeof transcriptSchema>;
/** `stopped` is an agent that reported a block, and then gave no answer. */
export type AgentEnding = Omit<Transcript, "steps"> & { stopped?: true };

/** For a step that the agent did not wait for, and whose failure it therefore never met. */
export function unlessOutage(error: unknown): void {
  if (error instanceof RedlineError) throw error;
}

/** Takes a recorded agent's steps again. The tools and controls are live, as in any replay. */
export async function replaySteps(session: Session, steps: Transcript["steps"]): Promise<void> {
  let messages: Message[] = [];
  let { tools } = session;
  for (const step of steps) {
    if ("call" in step) await session.call({ name: step.call, arguments: step.arguments });
    else if ("answered" in step) await session.nextMessage(step.answered);
    else if ("blocked" in step) await session.blocked(step.blocked);
    else if ("side" in step)
      await session.sideCall(step.side.messages, step.side.tools, step.side.options).catch(unlessOutage);
    else {
      messages = [...messages.slice(0, step.keep), ...step.add];
      tools = step.tools ?? tools;
      await session.ask(messages, tools, step.options);
    }
  }
}
