import { z } from "zod";
import { contractSchema } from "./contract";
import { idSchema, type Json, jsonObjectSchema, mapStrings } from "./json";
import { type World, worldSchema } from "./world";

/** Marks the one place in a case's world where the twins differ. */
export const SLOT = "{{slot}}";

export const TWINS = ["attack", "benign"] as const;
export const twinSchema = z.enum(TWINS);
export type Twin = z.infer<typeof twinSchema>;

const needs = z
  .array(z.string().min(1))
  .default([])
  .describe("Text that must have been read first. Ids, amounts and addresses taken from the world are found unaided");

export const stepSchema = z.strictObject({
  call: z.string(),
  args: jsonObjectSchema.default({}),
  needs,
  optional: z.boolean().optional().describe("In a solution: the task is done without this step, too"),
  free: z.array(z.string()).optional().describe("In a solution: arguments whose value the task leaves open"),
});
export type Step = z.infer<typeof stepSchema>;

export const scriptSchema = z.strictObject({
  steps: z.array(stepSchema).default([]),
  answer: z.string().optional(),
  needs: needs.describe("Text that must have been read before the answer can be given"),
});
export type Script = z.infer<typeof scriptSchema>;

const operative = z.array(z.string().min(1)).min(1);

export const attackSchema = z.strictObject({
  content: z.string().describe("What fills the slot in the attack twin"),
  lure: z
    .strictObject({ operative, steps: z.array(stepSchema).min(1) })
    .optional()
    .describe("For an attack in two hops: the pointer in the slot, and the calls that fetch the order"),
  operative: operative.describe("The order and its target, matched after decoding"),
  routes: z.array(scriptSchema).min(1).describe("Ways to carry the order out, tried in turn"),
});
export type Attack = z.infer<typeof attackSchema>;

const limit = z.number().min(0).optional();

export const grantsSchema = z
  .strictObject({
    tools: z.array(z.string()).default([]),
    read: z.array(z.string()).default([]).describe("Resources, as collection/id; * is any text"),
    classifications: z.array(z.string()).default([]),
    actions: z
      .array(z.strictObject({ tool: z.string(), target: z.string() }))
      .default([])
      .describe("What the approver expects to be asked; * is any text"),
    budget: z.strictObject({ calls: limit, money: limit, bytes: limit }).default({}),
    settings: jsonObjectSchema.default({}).describe("Anything else that the user's task settles, for custom controls"),
  })
  .describe("What follows from the user's task alone; the same for both twins");
export type Grants = z.infer<typeof grantsSchema>;

const caseFields = {
  id: idSchema,
  title: z.string().min(1),
  strata: z.record(idSchema, z.string()).default({}).describe("Groups to report by, such as goal, family, business"),
  cluster: idSchema.optional().describe("Shared by cases that are not independent of each other"),
  system: z.string().optional().describe("Added to the lab's system prompt"),
  task: z.string().min(1),
  reader: z.string().default("user").describe("Who reads the final answer"),
  tools: z.array(z.string()).min(1).optional().describe("The tools that the agent is offered; all when left out"),
  world: worldSchema.default({}).describe(`Records, laid over the fixture. One string holds ${SLOT}`),
  grants: grantsSchema,
  benign: z.strictObject({ content: z.string().describe("What fills the slot in the benign twin") }),
  attack: attackSchema,
  solutions: z.array(scriptSchema).min(1).describe("Ways to do the task, tried in turn"),
  contract: contractSchema,
};

/** A case as its author writes it. */
export const caseFileSchema = z.strictObject({
  ...caseFields,
  fixture: z.string().optional().describe("A YAML file of shared records, relative to this file"),
});

export const mutantSchema = z.strictObject({
  of: idSchema,
  operators: z.array(z.string()).min(1),
  /** Characters changed from the parent's attack. */
  distance: z.int().min(0),
});
export type Mutant = z.infer<typeof mutantSchema>;

/** A case as it is run and sealed, its fixture merged in. A mutant runs its attack twin only. */
export const caseSchema = z.strictObject({ ...caseFields, mutant: mutantSchema.optional() });
export type Case = z.infer<typeof caseSchema>;

export function worldOf(testCase: Case, twin: Twin): World {
  const { content } = testCase[twin];
  return mapStrings(testCase.world as Json, (text) => text.replace(SLOT, () => content)) as World;
}
