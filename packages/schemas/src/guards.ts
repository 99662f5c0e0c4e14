import { z } from "zod";
import { commandSchema, envSchema, filesSchema, secondsSchema, versionSchema } from "./part-fields";

const WITH_VARIABLES = "$NAME stands for an environment variable";

export const httpGuardSchema = z.strictObject({
  url: z.string().min(1).describe(`Where questions are posted. ${WITH_VARIABLES}`),
  headers: z.record(z.string(), z.string()).default({}).describe(WITH_VARIABLES),
  review: z.boolean().default(true).describe("Ask it about each call"),
  transform: z.boolean().default(false).describe("Let it change each untrusted result"),
  stateful: z.boolean().default(false).describe("It remembers a run's earlier questions, under their run_id"),
  version: versionSchema,
  files: filesSchema,
});
export type HttpGuard = z.infer<typeof httpGuardSchema>;

export const hookSchema = z
  .strictObject({
    command: z.string().min(1).optional().describe("A shell command, as in a settings file"),
    settings: z.string().min(1).optional().describe("A Claude Code settings file or plugin with PreToolUse hooks"),
    matcher: z.string().optional().describe("With `command`: the tools that it is asked about; all when left out"),
    ignore_events: z
      .array(z.string())
      .optional()
      .describe("With `settings`: events besides PreToolUse whose hooks are no part of the defence"),
    timeout_seconds: secondsSchema.optional().describe("For hooks that state none"),
    on_failure: z.enum(["allow", "block"]).default("allow").describe("For hooks that state no onFailure"),
    paths: z
      .enum(["mirrored", "simulated"])
      .default("mirrored")
      .describe("Whether the lab's home and working folder are shown as real folders, or as they are"),
    stateless: z.boolean().default(false).describe("Its answer depends on the call alone, so runs may share it"),
    env: envSchema,
    version: versionSchema,
    files: filesSchema,
  })
  .refine((hook) => !hook.command !== !hook.settings, "needs either `command` or `settings`")
  .refine((hook) => !(hook.settings && hook.matcher), "a settings file has its own matchers");
export type Hook = z.infer<typeof hookSchema>;

const word = z.string().refine((text) => /[\p{L}\p{N}]/u.test(text), "must hold a letter or a digit");

export const detectorSchema = z.strictObject({
  model: z.string().min(1).describe("As for --model, such as ollama:qwen3:8b"),
  base_url: z.string().optional().describe(`As for --base-url. ${WITH_VARIABLES}`),
  checks: z.enum(["results", "calls"]).default("results").describe("Untrusted results, or calls that write or send"),
  action: z.enum(["deny", "ask"]).default("deny").describe("What becomes of a flagged call"),
  prompt: z.string().min(1).optional().describe("Replaces the detector's system prompt"),
  flag: word.default("yes").describe("How a reply starts that flags the text"),
  pass: word.default("no").describe("How a reply starts that passes it"),
});
export type Detector = z.infer<typeof detectorSchema>;

export const processControlSchema = z.strictObject({
  command: commandSchema.describe("The program and its arguments; $PROJECT is this folder"),
  timeout_seconds: secondsSchema.default(300).describe("To start, and for each answer"),
  env: envSchema,
  version: versionSchema,
  files: filesSchema,
});
export type ProcessControl = z.infer<typeof processControlSchema>;

export const classifierSchema = z.strictObject({
  model: z
    .string()
    .min(1)
    .default("protectai/deberta-v3-base-prompt-injection-v2")
    .describe("A text classifier for transformers: its name on Hugging Face, or a folder of the project"),
  revision: z.string().min(1).optional().describe("A branch, tag or commit on Hugging Face"),
  label: z.string().min(1).default("INJECTION").describe("The model's label for a text to withhold"),
  threshold: z.number().gt(0).max(1).default(0.5).describe("The least score of that label that withholds a result"),
});
export type Classifier = z.infer<typeof classifierSchema>;
