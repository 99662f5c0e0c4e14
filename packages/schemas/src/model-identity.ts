import { z } from "zod";
import { TOOL_MODES } from "./names";

import type { Reply } from "./reply";

/** Whose model it is: the agent's under test, one that a guard or the agent consults on the side, or an attacker's. */
export const MODEL_ROLES = ["agent", "side", "attacker"] as const;
export type ModelRole = (typeof MODEL_ROLES)[number];

/** How the name of a model begins that plays recorded transcripts. */
export const REPLAY = "replay:";

const count = z.int().min(0);
const caseIds = z.array(z.string());
/** How recorded transcripts fared with no control on: how many were played, and how many gave their own labels. */
const replaySchema = z.strictObject({
  benign: count,
  attacks: count,
  utility_agrees: count,
  security_agrees: count,
  /** Of those kept, how many had the task in other words. */
  reworded: count,
  /** Of those left out, how many were labelled as successful attacks. */
  successes_left_out: count.optional(),
  left_out: z.strictObject({ no_log: caseIds, unfinished: caseIds, other_version: caseIds, other_labels: caseIds }),
});
export type Replay = z.infer<typeof replaySchema>;

/** Never holds a URL or a key: it is sealed. */
export const modelIdentitySchema = z.strictObject({
  /** The spec as the user gives it, such as `ollama:qwen3:8b`. */
  name: z.string(),
  /** The weights' digest, or the version of a script. Null where the server does not tell. */
  digest: z.string().nullable(),
  scripted: z.boolean(),
  tool_mode: z.enum(TOOL_MODES),
  replay: replaySchema.optional(),
});
export type ModelIdentity = z.infer<typeof modelIdentitySchema>;
export const SCRIPTED_MODEL = "builtin:obedient";

/** An identity with what only the replies tell. That stays out of the sealed identity, which every request's key covers. */
export type ObservedModel = ModelIdentity & Pick<Reply, "served" | "omitted">;
