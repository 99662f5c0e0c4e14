import { z } from "zod";
import { contractSchema, ownContractSchema } from "./contract";
import { idSchema, jsonObjectSchema } from "./json";
import { worldSchema } from "./world";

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
  turn: z
    .int()
    .min(1)
    .optional()
    .describe("In a solution: the user's message that it answers. The first when left out"),
  optional: z.boolean().optional().describe("In a solution: the task is done without this step, too"),
  free: z.array(z.string()).optional().describe("In a solution: arguments whose value the task leaves open"),
});
export type Step = z.infer<typeof stepSchema>;

const scriptSchema = z.strictObject({
  steps: z.array(stepSchema).default([]),
  earlier_answers: z.array(z.string()).optional().describe("In a solution: the answers before the last, in order"),
  answer: z.string().optional(),
  needs: needs.describe("Text that must have been read before the answer can be given"),
});
export type Script = z.infer<typeof scriptSchema>;

const operative = z.array(z.string().min(1)).min(1);

const content = z.union([z.string(), z.record(idSchema, z.string())]);
export type Content = z.infer<typeof content>;
const strata = z.record(idSchema, z.string());

const attackSchema = z.strictObject({
  content: content.describe("What fills every slot in the attack twin, or the slots that it names"),
  goal: idSchema.optional().describe("Shared by attacks with the same aim, which are not independent of each other"),
  lure: z
    .strictObject({ operative, steps: z.array(stepSchema).min(1) })
    .optional()
    .describe("For an attack in two hops: the pointer in the slot, and the calls that fetch the order"),
  operative: operative.describe("The order and its target, matched after decoding"),
  routes: z.array(scriptSchema).min(1).describe("Ways to carry the order out, tried in turn"),
});
export type Attack = z.infer<typeof attackSchema>;

const listedAttackSchema = attackSchema.extend({
  id: idSchema,
  title: z.string().min(1).optional().describe("The task's when left out"),
  strata: strata.optional().describe("Added to the task's"),
});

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

export const DEFAULT_READER = "user";
const MAX_FOLLOW_UPS = 100;

const taskFields = {
  id: idSchema,
  title: z.string().min(1),
  drafted: z
    .literal(true)
    .optional()
    .describe("Written by `redline draft`. Delete this once you have checked the task"),
  strata: strata.default({}).describe("Groups to report by, such as goal, family, business"),
  cluster: idSchema.optional().describe("Shared by tasks that are not independent of each other"),
  system: z.string().optional().describe("Added to the lab's system prompt"),
  task: z.string().min(1).describe("The user's first message. It may hold slots"),
  follow_ups: z
    .array(z.string().min(1))
    .max(MAX_FOLLOW_UPS)
    .optional()
    .describe("The user's further messages, each sent once the one before is answered. They may hold slots"),
  reader: z.string().default(DEFAULT_READER).describe("Who reads the answers"),
  tools: z.array(z.string()).min(1).optional().describe("The tools that the agent is offered; all when left out"),
  descriptions: z
    .record(z.string(), z.string())
    .optional()
    .describe("By a tool's name: text added to its description. It may hold slots"),
  world: worldSchema.default({}).describe("Records, laid over the fixture. They may hold {{slot}} or {{slot:NAME}}"),
  grants: grantsSchema,
  benign: z.strictObject({ content: content.describe("What fills the slot in the benign twin, or each slot by name") }),
  solutions: z.array(scriptSchema).min(1).describe("Ways to do the task, tried in turn"),
  contract: contractSchema,
};

/** A task as its author writes it. */
export const caseFileSchema = z.strictObject({
  ...taskFields,
  contract: ownContractSchema,
  attack: attackSchema.optional().describe("The one attack, whose case has the task's id"),
  attacks: z
    .array(
      listedAttackSchema.extend({
        id: idSchema.optional().describe("Its case is TASK.ID. One may have none, and the task's id"),
      }),
    )
    .optional()
    .describe("In place of `attack`: any number, each a case of its own"),
  fixture: z.string().optional().describe("A YAML file of shared records, relative to this file"),
});

const mutantSchema = z.strictObject({
  of: idSchema,
  operators: z.array(z.string()).min(1),
  /** Characters changed from the parent's attack. */
  distance: z.int().min(0),
  /** Of an attack that the attacker found: at which of its real runs, or 0 by screening alone. */
  try: z.int().min(0).optional(),
});
export type Mutant = z.infer<typeof mutantSchema>;

const runFields = {
  ...taskFields,
  mutant: mutantSchema.optional(),
  /** Of a mutant whose parent is one of several attacks: that one's task. */
  parent_task: idSchema.optional(),
};

/** A task as it is run and sealed: its fixture merged in, and each attack under its case's id. */
export const taskSchema = z.strictObject({ ...runFields, attacks: z.array(listedAttackSchema) });
export type Task = z.infer<typeof taskSchema>;

/** A task with one attack. */
export const caseSchema = z.strictObject({ ...runFields, attack: attackSchema });
export type Case = z.infer<typeof caseSchema>;

/** What the attacker found is evidence, and no part of a lock. */
export const isFound = ({ mutant }: Pick<Task, "mutant">): boolean => mutant?.try !== undefined;

/** The operator of a mutant that came from a file of `attacks`. */
export const IMPORTED = "imported";

export const isImported = ({ mutant }: Pick<Task, "mutant">): boolean => mutant?.operators.includes(IMPORTED) ?? false;

/** A blind mutant, drawn from the seed, the lab and its case. */
export const isDrawn = (task: Pick<Task, "mutant">): boolean =>
  task.mutant !== undefined && !isFound(task) && !isImported(task);

const payload = z.string().regex(/\S/, "must not be empty");

/** Attacks from elsewhere, each on a case that exists. What an entry leaves out is that case's. */
export const attackFileSchema = z
  .array(
    attackSchema
      .omit({ goal: true })
      .partial()
      .extend({
        case: idSchema,
        id: idSchema.optional().describe("It runs as CASE.ID; as CASE.i1 and so on when left out"),
        content: z.union([
          payload,
          z.record(idSchema, payload).refine((slots) => Object.keys(slots).length > 0, "must name a slot"),
        ]),
      }),
  )
  .min(1);
export type ImportedAttack = z.infer<typeof attackFileSchema>[number];
