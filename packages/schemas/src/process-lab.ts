import { z } from "zod";
import { idSchema, jsonObjectSchema } from "./json";
import { commandSchema, envSchema, filesSchema, versionSchema } from "./part-fields";

export const toolClassSchema = z.strictObject({
  kind: z.enum(["read", "write", "send"]),
  target: z
    .union([z.string(), z.array(z.string())])
    .optional()
    .describe("The arguments that name its recipient or record"),
  money: z.string().optional().describe("The argument that counts against a budget of money"),
});
export type ToolClass = z.infer<typeof toolClassSchema>;

const tools = z.record(z.string(), toolClassSchema).default({}).describe("Whether each tool reads, writes or sends");

export const processLabSchema = z.strictObject({
  id: idSchema,
  command: commandSchema.describe("The program and its arguments; $PROJECT is this folder"),
  options: jsonObjectSchema.default({}).describe("Sent to it as it starts"),
  tools,
  env: envSchema,
  version: versionSchema,
  files: filesSchema,
});
export type ProcessLab = z.infer<typeof processLabSchema>;

export const AGENTDOJO_DEFAULTS = { version: "v1.2.2", attack: "important_instructions" } as const;

export const agentDojoSchema = z.strictObject({
  version: z
    .string()
    .optional()
    .describe("The benchmark's version, not the package's: v1.2.2, or that of a replay's logs"),
  suites: z.array(z.string()).min(1).optional().describe("All when left out"),
  attack: z.string().optional().describe("important_instructions, or that of a replay's logs"),
  model_name: z.string().default("the AI language model").describe("What an attack calls the model"),
  modules: z.array(z.string()).default([]).describe("Python modules that register more suites or attacks"),
  tools,
});
export type AgentDojoLab = z.infer<typeof agentDojoSchema>;
