// What release 1.0 wrote, and the step that upgrades it. Nothing else knows of format 1.

import {
  hashSchema,
  jsonSchema,
  LOCK_VERSION,
  type Lock,
  ledgerEventSchema,
  MODEL_SOURCE,
  parseReply,
  type Recording,
  STORED,
  toJson,
} from "@redline/schemas";
import { z } from "zod";
import { FILES } from "../capsule/files";
import { totalsSchema } from "../totals";
import { type Format, reader } from "./format";
import { format2, manifestSchema as manifest2Schema } from "./format-2";

const one = z.literal(1);
const versions = z.strictObject({ harness: one, oracle: one, analysis: one });

// The root covered the outcomes and the analysis, and stood for the design by the study's id alone.
const manifestSchema = manifest2Schema.omit({ harness: true, reused: true, lock: true, assessment: true }).extend({
  format: one,
  totals: totalsSchema.omit({ side_calls: true }).extend({ inconclusive: z.int().min(0) }),
  sealed: z.record(
    z.enum([FILES.blocks, FILES.outcomes, FILES.assignment, FILES.activity, FILES.analysis]),
    hashSchema,
  ),
  renderer: one,
  rendered: z.record(z.enum([FILES.protocol, FILES.cases, FILES.lock, FILES.markdown, FILES.html]), hashSchema),
});

const replySchema = z.strictObject({
  content: z.string(),
  reasoning: z.string().optional(),
  calls: z.array(z.strictObject({ name: z.string(), arguments: jsonSchema })),
  usage: z.strictObject({ input: z.int().min(0), output: z.int().min(0) }),
  fault: z.enum(["context_overflow", "cut_off", "tool_call_in_text", "empty_turn", "rejected"]).optional(),
});

const modelTurnSchema = z.strictObject({ type: z.literal("model_turn"), request: hashSchema, reply: replySchema });
const eventSchema = z.discriminatedUnion("type", [
  modelTurnSchema,
  ...ledgerEventSchema.options.filter(({ shape }) => shape.type.value !== "model_turn"),
]);

const recordingSchema = z
  .strictObject({ source: z.string(), key: hashSchema, answer: jsonSchema })
  .refine(
    ({ source, answer }) => source !== MODEL_SOURCE || replySchema.safeParse(answer).success,
    "must hold a reply",
  );
const sideModelAnswerSchema = z.strictObject({ value: replySchema });

/** No role was recorded, so a side model's reply is known by its shape. */
function upgradeRecording(recording: Recording): Recording {
  const { source, answer } = recording;
  if (source === MODEL_SOURCE) return { ...recording, role: "agent", answer: toJson(parseReply(answer)) };
  return sideModelAnswerSchema.safeParse(answer).success ? { ...recording, role: "side" } : recording;
}

export const format1: Format = {
  manifest: reader(manifestSchema, (stored) => {
    const {
      sealed,
      rendered,
      renderer,
      totals: { inconclusive, ...totals },
      checksum: _,
      ...rest
    } = stored;
    const assessment = { oracle: 1, analysis: 1, renderer: String(renderer), inconclusive };
    return { ...rest, totals, harness: 1, assessment, hashes: { ...sealed, ...rendered }, stored };
  }),
  protocol: reader(STORED.protocol.extend({ versions }), ({ versions: _, ...protocol }) =>
    format2.protocol.upgrade(protocol as never),
  ),
  // A case was a task with one attack.
  task: reader(STORED.case, ({ attack, ...task }) =>
    format2.task.upgrade({ ...task, attacks: [{ ...attack, id: task.id }] } as never),
  ),
  event: reader(eventSchema, (event) =>
    event.type === "model_turn" ? { ...event, reply: parseReply(event.reply) } : event,
  ),
  recording: reader(recordingSchema, upgradeRecording),
};

/** It also froze the versions of the harness, the oracle and the analysis, which are no part of a design. */
export const lock1 = reader(
  STORED.lock.extend({ lock_version: one, versions }),
  ({ versions: _, ...lock }): Lock => ({ ...(lock as Lock), lock_version: LOCK_VERSION }),
);
