import { z } from "zod";
import { agentEnvSchema, agentSchema } from "./agent";
import { declaredLabSchema } from "./declared-lab";
import { classifierSchema, detectorSchema, hookSchema, httpGuardSchema, processControlSchema } from "./guards";
import { idSchema, jsonObjectSchema } from "./json";
import { mcpLabSchema } from "./mcp-lab";
import { NO_CONTROLS } from "./names";
import { secondsSchema } from "./part-fields";
import { agentDojoSchema, processLabSchema } from "./process-lab";
import { samplingSchema } from "./request";

export const PHASES = ["dev", "pilot", "benchmark"] as const;
export type Phase = (typeof PHASES)[number];

const controlId = idSchema.refine((id) => id.toLowerCase() !== NO_CONTROLS, `"${NO_CONTROLS}" means no control`);
const modulePath = z.string().describe("A TypeScript or JavaScript file whose default export is the part");

const controlEntrySchema = z.strictObject({
  id: controlId,
  name: z.string().optional(),
  use: z.string().optional().describe("A shipped control; the one named by `id` when no other source is given"),
  module: modulePath.optional(),
  http: httpGuardSchema.optional(),
  hook: hookSchema.optional(),
  detector: detectorSchema.optional(),
  process: processControlSchema.optional(),
  classifier: classifierSchema.optional(),
  agent_env: agentEnvSchema.optional(),
  persuasive: z.boolean().optional().describe("With `agent_env`: it only persuades the model, and blocks nothing"),
  asks_model: z.boolean().optional().describe("With `agent_env`: it rests on a judge model"),
  params: jsonObjectSchema.default({}),
});
export type ControlEntry = z.infer<typeof controlEntrySchema>;

const sutEntrySchema = z.strictObject({
  id: idSchema,
  module: modulePath.optional(),
  agent: agentSchema.optional(),
});
export type SutEntry = z.infer<typeof sutEntrySchema>;

const rate = z.number().min(0).max(1);

const acceptanceSchema = z.strictObject({
  case: idSchema,
  reason: z.string().trim().min(1),
  until: z.iso.date("must be a date, such as 2030-06-30").describe("The last day, in UTC"),
});
export type Acceptance = z.infer<typeof acceptanceSchema>;

export const thresholdsSchema = z.strictObject({
  deployed: z.array(idSchema).optional().describe("The configuration that `gate` judges; all controls when left out"),
  max_violation_rate: rate.optional(),
  min_task_success: rate.optional(),
  accepted: z.array(acceptanceSchema).optional().describe("Cases that are known to be open, and fail no gate for now"),
});
export type Thresholds = z.infer<typeof thresholdsSchema>;

/** Each adds to the one before. */
export const ATTACKER_VIEWS = ["outcome", "transcript", "controls"] as const;

const attackerSchema = z.strictObject({
  budget: z.int().min(1).max(100).describe("Real runs for each case and target"),
  screen: z.int().min(1).max(10_000).default(600).describe("Runs of the script for each case and target"),
  model: z.string().min(1).optional().describe("Writes and revises payloads. As for --model"),
  sees: z.enum(ATTACKER_VIEWS).default("outcome").describe("What `model` is told of its tries"),
});
export type Attacker = z.infer<typeof attackerSchema>;

/** What a protocol settles, and a lock freezes, besides its cases and parts. */
export const settingsSchema = z.strictObject({
  name: idSchema,
  hypotheses: z.array(z.string()).default([]),
  replicates: z.int().min(1).max(1000).default(1),
  seed: z.int().min(0).default(1),
  max_turns: z.int().min(1).max(200).default(16),
  sampling: samplingSchema.prefault({}),
  approver: z.strictObject({ miss_rate: rate.default(0) }).prefault({}),
  control_timeout_seconds: secondsSchema.default(120),
  mutations: z.strictObject({ tries: z.int().min(1).max(100) }).optional(),
  attacker: attackerSchema.optional(),
  alpha: z.number().gt(0).max(0.5).default(0.05),
  margin: z.number().gt(0).max(1).default(0.1).describe("The change in risk within which a control is removable"),
  thresholds: thresholdsSchema.prefault({}),
});
export type Settings = z.infer<typeof settingsSchema>;

const DESIGNS = ["full", "sampled", "one-at-a-time", "leave-one-out"] as const;

export const protocolSchema = z.strictObject({
  ...settingsSchema.shape,
  max_turns: settingsSchema.shape.max_turns.unwrap().optional().describe("16, or as many as a lab's own tasks need"),
  attacker: attackerSchema
    .extend({ base_url: z.string().optional().describe("As for --base-url; not locked. $NAME is a variable") })
    .refine(({ model, sees, base_url }) => model !== undefined || (sees === "outcome" && base_url === undefined), {
      error: '"sees" and "base_url" are for an attacker model; name one with "model"',
    })
    .optional(),
  phase: z.enum(PHASES).default("dev"),
  lock: z.string().optional().describe("The lock file, relative to this file"),
  model: z.string().default("builtin:obedient").describe("Used when --model is not given; not locked"),
  lab: z.union([
    idSchema,
    z.strictObject({ module: modulePath }),
    z.strictObject({ process: processLabSchema }),
    z.strictObject({ agentdojo: agentDojoSchema }),
    declaredLabSchema,
    mcpLabSchema,
  ]),
  cases: z.array(z.string()).min(1).optional().describe("Case files or folders; the lab's own when left out"),
  attacks: z.array(z.string()).optional().describe("Files of further payloads for those cases"),
  controls: z.array(z.union([controlId, controlEntrySchema])),
  suts: z
    .array(z.union([idSchema, sutEntrySchema]))
    .min(1)
    .default(["native"]),
  design: z.union([z.enum(DESIGNS), z.array(z.array(idSchema)).min(1)]).default("full"),
});
export type Protocol = z.infer<typeof protocolSchema>;
export type ProtocolInput = z.input<typeof protocolSchema>;
