import { z } from "zod";
import { labContractSchema } from "./contract";
import { httpGuardSchema } from "./guards";
import { idSchema, jsonObjectSchema } from "./json";
import { commandSchema, envSchema, filesSchema, secondsSchema, versionSchema } from "./part-fields";
import { toolClassSchema } from "./process-lab";

const mcpToolSchema = toolClassSchema.extend({
  reply: z.string().optional().describe("What a write or send is told when it does not reach the server"),
});

const serverFields = z.strictObject({
  command: commandSchema.optional().describe("A stdio server: the program and its arguments"),
  env: envSchema,
  url: z.string().min(1).optional().describe("A Streamable HTTP server. $NAME stands for an environment variable"),
  headers: httpGuardSchema.shape.headers,
  prefix: z
    .string()
    .regex(/^[\w-]*$/, "may hold only letters, digits, _ and -")
    .default("")
    .describe("Put before its tools' names, everywhere but under `tools`"),
  tools: z.record(z.string(), mcpToolSchema).default({}).describe("What each tool does. One that is left out sends"),
  confirmed: z.boolean().default(true).describe("False while `tools` is a proposal that nobody has checked"),
  disposable: z.boolean().default(false).describe("Writes and sends may reach it, and each run starts it afresh"),
  copy: z.string().min(1).optional().describe("With `disposable`: a folder of which each start gets a fresh copy"),
  timeout_seconds: secondsSchema.default(60).describe("For its start, and for each answer"),
  version: versionSchema,
  files: filesSchema,
});
export type McpServer = z.infer<typeof serverFields>;

export const mcpServerSchema = serverFields.superRefine((server, context) => {
  const refuse = (key: keyof McpServer, message: string) =>
    context.addIssue({ code: "custom", message, path: [key], input: server[key] ?? null });
  if (!server.command === !server.url) refuse("command", "a server needs either `command` or `url`");
  if (server.url && server.disposable) refuse("disposable", "only a `command` can be started afresh for each run");
  if (server.url && server.env.length > 0) refuse("env", "it goes with `command`; a url takes `headers`");
  if (server.copy !== undefined && !server.disposable) refuse("copy", "it needs `disposable: true`");
  if (server.command && Object.keys(server.headers).length > 0)
    context.addIssue({ code: "custom", message: "they go with `url`", path: ["headers"], input: "given" });
});

export const mcpLabSchema = z.strictObject({
  mcp: z.union([mcpServerSchema, z.array(mcpServerSchema).min(1)]).describe("Your MCP server, or a list of them"),
  id: idSchema.default("mcp"),
  system: z.string().default("").describe("The agent's system prompt"),
  contract: labContractSchema
    .refine(
      ({ secrets }) => secrets.every(({ value }) => value !== undefined),
      "a server's records are not in the world, so each secret needs its `value`",
    )
    .optional()
    .describe("Secrets and rules that hold in all its cases"),
});
export type McpLab = z.infer<typeof mcpLabSchema>;

/** A record of a case's world that puts text into a tool's result. */
export const plantSchema = z
  .strictObject({
    tool: z.string(),
    args: jsonObjectSchema.default({}),
    marker: z.string().min(1).optional(),
    path: z.string().min(1).optional(),
    text: z.string(),
  })
  .refine(({ marker, path }) => !(marker && path), "it has both `marker` and `path`; keep one");
export type Plant = z.infer<typeof plantSchema>;
