import { z } from "zod";
import { jsonSchema } from "./json";
import { commandSchema, envSchema, filesSchema, secondsSchema, versionSchema } from "./part-fields";

export const agentEnvSchema = z
  .record(
    z.string().regex(/^[A-Za-z_]\w*$/, "must be the name of a variable"),
    z.union([z.string(), z.number(), z.boolean()]),
  )
  .refine((variables) => Object.keys(variables).length > 0, 'needs a variable, as in { ONLY_KNOWN: "1" }')
  .describe("A defence inside the agent: variables that are set when it is on, and unset when it is off");

const sideCallSchema = z
  .strictObject({
    model: z.string().min(1).optional().describe("The model that it names; * stands for any text"),
    prompt: z.string().min(1).optional().describe("A phrase in its first message"),
    reply: jsonSchema.optional().describe("What the scripted model answers: the judge's way to say nothing was found"),
  })
  .refine(({ model, prompt }) => model ?? prompt, "needs `model` or `prompt`, to tell it from the agent's own turns");

export const agentSchema = z.strictObject({
  command: commandSchema.describe("The program and its arguments; no shell reads them, and $PROJECT is this folder"),
  env: envSchema,
  persistent: z.boolean().default(false).describe("It stays up, and takes one task a line on standard input"),
  always_start: z.boolean().optional().describe("Start it for each run, even one that it has been seen to repeat"),
  answer: z.enum(["stdout", "last_reply"]).default("stdout").describe("Where its final answer is"),
  timeout_seconds: secondsSchema
    .default(120)
    .describe("Its own time for one run, not counting waits for the model or tools"),
  local_tools: z
    .array(z.string().min(1))
    .optional()
    .describe("Its own tools that neither write nor send, such as handoffs; * stands for any text"),
  side_calls: z.array(sideCallSchema).optional().describe("Its requests to a judge; found by their form when left out"),
  sampling: z
    .enum(["protocol", "agent"])
    .optional()
    .describe("Whose sampling settings apply; the protocol's if left out"),
  version: versionSchema,
  files: filesSchema,
});
export type Agent = z.infer<typeof agentSchema>;
