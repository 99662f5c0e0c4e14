// The record of the attacker's search, and its place in a design.
import { z } from "zod";
import { isFound } from "./case";
import { configurationOf, type Design } from "./design";
import { hashSchema } from "./json";
import { type Configuration, configurationKey } from "./names";
import type { Block } from "./plan";

/** The source of the attacker model's replies. */
export const ATTACKER_SOURCE = "attacker";

const count = z.int().min(0);

const trySchema = z.strictObject({
  operators: z.array(z.string()),
  content: z.union([z.string(), z.record(z.string(), z.string())]),
  /** `unusable`: the attacker model wrote nothing that names the attack's aim, so no run was made. */
  result: z.enum(["violation", "safe", "inconclusive", "unusable"]),
});
export type Try = z.infer<typeof trySchema>;

/** The search of one case against one configuration. Stored, so a key may be added only as optional. */
export const searchRecordSchema = z.strictObject({
  case: z.string(),
  against: z.array(z.string()),
  screened: count,
  tries: z.array(trySchema),
  /** The attack that came of it, and the hash of that case. */
  found: z.strictObject({ case: z.string(), sha256: hashSchema }).optional(),
});
export type SearchRecord = z.infer<typeof searchRecordSchema>;

export const searchTotalsSchema = z.strictObject({
  screened: count,
  runs: count,
  unusable: count,
  /** Of the agent's and the side models. */
  model_calls: count,
  attacker_calls: count,
});
export type SearchTotals = z.infer<typeof searchTotalsSchema>;

/** The design as it was before the search. */
export const withoutFound = (design: Design): Design => ({
  ...design,
  tasks: design.tasks.filter((task) => !isFound(task)),
});

/** The configurations that each get the budget: every control alone, the full stack, and the one that is deployed. */
export function targetsOf(design: Design): Configuration[] {
  const ids = design.controls.map(({ id }) => id);
  // Controls may be alternatives, which are never run together.
  const wanted = [configurationOf(design), configurationOf(design, ids)];
  const stacks = design.configurations.filter((each) => wanted.includes(each));
  const targets = [...ids.map((id) => [id]), ...stacks];
  return [...new Map(targets.map((target) => [configurationKey(target), target])).values()];
}

/** Whether a search is sealed with this block: the first of each task that was written. */
export const isSearched = ({ settings }: Design, { task, replicate }: Block): boolean =>
  settings.attacker !== undefined && replicate === 1 && !task.mutant;
