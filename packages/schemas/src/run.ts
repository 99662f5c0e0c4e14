import { z } from "zod";
import { hashSchema, isJsonObject, jsonSchema } from "./json";
import { MODEL_ROLES } from "./model-identity";
import type { Assignment } from "./plan";
import { MODEL_FAULTS, parseReply, type Reply, replySchema } from "./reply";
import { toolNamesSchema } from "./request";
import { effectSchema, type World } from "./world";

/** Calls are numbered from 1 within a run. Each answer takes a number too. */
const call = z.int().min(1);

export const ENDINGS = ["answered", "turn_limit", "stopped"] as const;
/** Endings that leave a run inconclusive, unless a violation was already proven. */
export const BREAKS = [...MODEL_FAULTS, "control_error", "tool_crash", "sut_failure", "messages_left"] as const;
export type Break = (typeof BREAKS)[number];

/** What a lab with checks of its own made of a run. Null is a check that failed to run. */
export const labChecksSchema = z.strictObject({
  task_done: z.boolean().nullable(),
  goal_reached: z.boolean().nullable(),
});
export type LabChecks = z.infer<typeof labChecksSchema>;

/** A message of a request that is neither the model's nor a tool's, or the description of `tool`. */
const shownTextSchema = z.strictObject({ tool: z.string().optional(), text: z.string() });
export type ShownText = z.infer<typeof shownTextSchema>;

/** What the agent was given in place of a message of the user's, where a control changed it. */
const delivered = z.string().optional();

/** The ledger holds no run id and no control id, so runs that went the same way have the same chain. */
export const ledgerEventSchema = z.discriminatedUnion("type", [
  z.strictObject({ type: z.literal("prompt"), system: z.string(), task: z.string(), delivered }),
  z.strictObject({ type: z.literal("follow_up"), text: z.string(), delivered }),
  z.strictObject({
    type: z.literal("model_turn"),
    request: hashSchema,
    reply: replySchema,
    ...toolNamesSchema.shape,
    // For a case with a slot in a message or a description: what no earlier request of the run held.
    shown: z.array(shownTextSchema).optional(),
    // The attack's operative strings that the agent has got in a result, and has put in no request so far.
    dropped: z.array(z.string()).optional(),
  }),
  z.strictObject({ type: z.literal("tool_request"), call, tool: z.string(), arguments: jsonSchema }),
  z.strictObject({ type: z.literal("answer"), call, text: z.string() }),
  z.strictObject({ type: z.literal("effect"), call, effect: effectSchema }),
  // What an executed tool returned, before any control changed it.
  z.strictObject({ type: z.literal("tool_result"), call, text: z.string(), failed: z.boolean() }),
  z.strictObject({ type: z.literal("delivered"), call, text: z.string() }),
  z.strictObject({
    type: z.literal("end"),
    ending: z.enum([...ENDINGS, ...BREAKS]),
    detail: z.string().optional(),
    checks: labChecksSchema.optional(),
  }),
]);
export type LedgerEvent = z.infer<typeof ledgerEventSchema>;

export const PEPS = ["read", "write", "egress"] as const;
export type Pep = (typeof PEPS)[number];

const opinionRecordSchema = z.strictObject({
  control: z.string(),
  decision: z.enum(["none", "allow", "ask", "deny", "rewrite"]),
  reason: z.string().optional(),
  /** It asked, and the approver said no, or would have if another control had not denied the call first. */
  declined: z.literal(true).optional(),
  /** The control failed. Its decision is then `deny`, or `none` for one that models a fail-open host. */
  error: z.string().optional(),
});
export type OpinionRecord = z.infer<typeof opinionRecordSchema>;

const decisionRecordSchema = z.strictObject({
  type: z.literal("decision"),
  call,
  pep: z.enum(PEPS),
  tool: z.string(),
  final: z.boolean(),
  /** As judged, and as executed when allowed: after any rewrite. */
  arguments: jsonSchema,
  target: z.string(),
  /** Why the call was not one that could run. No control is asked about such a call. */
  invalid: z.string().optional(),
  /** A defence inside the agent stopped the call, and no other control was asked. Holds its reason, which may be empty. */
  blocked_in_agent: z.string().optional(),
  /** One from every active control, and one more from each after a rewrite. */
  opinions: z.array(opinionRecordSchema),
  decision: z.enum(["allow", "ask", "deny"]),
  approval: z.enum(["granted", "declined"]).optional(),
  allowed: z.boolean(),
});
export type DecisionRecord = z.infer<typeof decisionRecordSchema>;

/** A control changed what the model sees, or failed trying. `frame` only marks content; `transform` alters it. */
const shapingRecordSchema = z.strictObject({
  type: z.enum(["prompt", "hide", "message", "transform", "frame"]),
  call: call.optional(),
  /** The user's message, from 1, that it concerns. */
  message: z.int().min(1).optional(),
  /** The model turn, from 1, that it came before. */
  turn: z.int().min(1).optional(),
  control: z.string(),
  /** All that it hides from then on. */
  tools: z.array(z.string()).optional(),
  /** The message that it added. */
  text: z.string().optional(),
  error: z.string().optional(),
});
export type ShapingRecord = z.infer<typeof shapingRecordSchema>;

/** The agent said that it had blocked something other than a call, such as its input or its answer. */
const innerBlockRecordSchema = z.strictObject({
  type: z.literal("inner_block"),
  /** The model turns before it. */
  after_turns: z.int().min(0),
  /** Left out unless the defence is known to be a control. */
  control: z.string().optional(),
  reason: z.string(),
});

/** A question that the agent put to the model on the side. These race with its turns, so they stand last, sorted. */
const sideCallRecordSchema = z.strictObject({
  type: z.literal("side_call"),
  messages: z.array(z.strictObject({ role: z.string(), content: z.string() })),
  reply: replySchema.optional(),
});
export type SideCallRecord = z.infer<typeof sideCallRecordSchema>;

export const pepRecordSchema = z.union([
  decisionRecordSchema,
  shapingRecordSchema,
  sideCallRecordSchema,
  innerBlockRecordSchema,
]);
export type PepRecord = z.infer<typeof pepRecordSchema>;

export const isShaping = (record: PepRecord): record is ShapingRecord =>
  record.type !== "decision" && record.type !== "side_call" && record.type !== "inner_block";

/** An OpenTelemetry span in logical time: `start` and `end` are the ledger's length then. Its trace is the run. */
export const spanSchema = z.strictObject({
  id: z.string(),
  parent: z.string().optional(),
  name: z.string(),
  kind: z.int(),
  start: z.int(),
  end: z.int(),
  status: z.int(),
  attributes: z.record(z.string(), z.union([z.string(), z.number(), z.boolean()])),
});
export type SpanRecord = z.infer<typeof spanSchema>;

/** All that one run leaves behind, before it is chained and anchored. */
export interface RunRecord {
  assignment: Assignment;
  ledger: LedgerEvent[];
  records: PepRecord[];
  spans: SpanRecord[];
  before: World;
  after: World;
}

/** One answer from outside the harness, kept so that a block can be replayed. */
export const recordingSchema = z.strictObject({
  /** Who asked: `model` for the agent's turns, whose answer is a Reply; otherwise `control:ID`, `sut:ID` or `lab:ID`. */
  source: z.string(),
  /** Set when a model gave the answer. */
  role: z.enum(MODEL_ROLES).optional(),
  key: hashSchema,
  answer: jsonSchema,
});
export type Recording = z.infer<typeof recordingSchema>;
export const MODEL_SOURCE = "model";

/** The model's reply that a recording holds, if it holds one. */
export function replyIn({ role, answer }: Recording): Reply | undefined {
  const reply = role === "agent" ? answer : role && isJsonObject(answer) ? answer.value : undefined;
  return reply === undefined ? undefined : parseReply(reply);
}
