import { z } from "zod";
import { type Case, TWINS, type Twin } from "./case";
import { digest, hashSchema, idSchema, jsonObjectSchema } from "./json";
import type { ModelIdentity } from "./model";
import { type Phase, settingsSchema } from "./protocol";

/** What identifies a lab, control or SUT. It names code and never holds any, nor a URL or an absolute path. */
export const partSchema = z.strictObject({
  id: idSchema,
  /** `shipped:NAME` for a part of Redline; otherwise `module`, `declared`, `http`, `hook`, `detector`, `agent`, `object`. */
  source: z.string(),
  version: z.string(),
  params: jsonObjectSchema,
  /** The user's files that the part is made of, by path from the protocol's folder. */
  files: z.record(z.string(), hashSchema),
});
export type Part = z.infer<typeof partSchema>;

export const controlPartSchema = partSchema.extend({ name: z.string(), persuasive: z.boolean() });
export type ControlPart = z.infer<typeof controlPartSchema>;

/** A protocol with its defaults, flags and references resolved. */
export const resolvedProtocolSchema = z.strictObject({
  settings: settingsSchema,
  lab: partSchema,
  controls: z.array(controlPartSchema),
  suts: z.array(partSchema).min(1),
  configurations: z.array(z.array(idSchema)).min(1),
  versions: z.strictObject({ harness: z.int(), oracle: z.int(), analysis: z.int() }),
});
export type ResolvedProtocol = z.infer<typeof resolvedProtocolSchema>;

/** All that decides an experiment but the model: plain data, which a lock freezes and a capsule holds. */
export interface Design extends ResolvedProtocol {
  cases: Case[];
}

export const lockSchema = resolvedProtocolSchema.extend({
  lock_version: z.literal(1),
  cases: z.array(z.strictObject({ id: idSchema, sha256: hashSchema })),
});
export type Lock = z.infer<typeof lockSchema>;

export function lockOf({ cases, ...protocol }: Design): Lock {
  return { lock_version: 1, ...protocol, cases: cases.map((each) => ({ id: each.id, sha256: digest(each) })) };
}

/** One design on one model in one phase. Every run id derives from `id`, and so from the lock. */
export interface Study {
  id: string;
  phase: Phase;
  model: ModelIdentity;
  design: Design;
}

export function studyOf(design: Design, model: ModelIdentity, phase: Phase): Study {
  return { id: digest({ lock: digest(lockOf(design)), model, phase }), phase, model, design };
}

export const twinsOf = (testCase: Case): readonly Twin[] => (testCase.mutant ? ["attack"] : TWINS);
