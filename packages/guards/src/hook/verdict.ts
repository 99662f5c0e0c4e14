import type { Exit } from "@redline/project";
import { isJsonObject, type Json, jsonObjectSchema, parseJson } from "@redline/schemas";
import { z } from "zod";

/** From the strictest to the most lenient. */
export const DECISIONS = ["deny", "defer", "ask", "allow"] as const;

/** What one hook made of one call. This is what is recorded. */
export const verdictSchema = z.strictObject({
  decision: z.enum(DECISIONS).optional(),
  reason: z.string().optional(),
  input: jsonObjectSchema.optional(),
  context: z.string().optional(),
  stop: z.boolean().optional(),
  failure: z.string().optional(),
  /** The call is refused on this failure. */
  blocks: z.boolean().optional(),
  /** A hook that was declared stateless changed a file. */
  wrote: z.boolean().optional(),
});
export type Verdict = z.infer<typeof verdictSchema>;

/** Output for one of these is well formed, although it is for the wrong event. */
export const OTHER_EVENTS = [
  "PostToolUse",
  "PostToolUseFailure",
  "PostToolBatch",
  "PermissionDenied",
  "UserPromptSubmit",
  "SessionStart",
  "Setup",
  "Stop",
  "SubagentStart",
  "SubagentStop",
  "Notification",
] as const;

// One value of the wrong type, null included, and Claude Code discards the whole output.
const text = z.string().optional();
const outputSchema = z.object({
  continue: z.boolean().optional(),
  suppressOutput: z.boolean().optional(),
  stopReason: text,
  systemMessage: text,
  terminalSequence: text,
  decision: z.enum(["approve", "block"]).optional(),
  reason: text,
  hookSpecificOutput: z
    .discriminatedUnion("hookEventName", [
      z.object({
        hookEventName: z.literal("PreToolUse"),
        permissionDecision: z.enum(DECISIONS).optional(),
        permissionDecisionReason: text,
        updatedInput: jsonObjectSchema.optional(),
        additionalContext: text,
      }),
      z.object({ hookEventName: z.enum(OTHER_EVENTS), additionalContext: text }),
    ])
    .optional(),
});

const WRONG_EVENT = "answered for an event other than PreToolUse";

const isAsync = (json: Json | undefined) => isJsonObject(json) && json.async === true;
const isLogLine = (json: Json | undefined) =>
  json !== undefined && !(isJsonObject(json) && Object.keys(json).some((key) => key in outputSchema.shape));

function verdictIn(output: z.infer<typeof outputSchema>): Verdict {
  const blocked = (reason?: string): Verdict => ({
    decision: "deny",
    reason: reason || output.reason || "Blocked by hook",
  });
  const own = output.hookSpecificOutput;
  if (own && own.hookEventName !== "PreToolUse")
    return output.decision === "block" ? blocked() : { failure: WRONG_EVENT };
  const besides = { context: own?.additionalContext || undefined, stop: output.continue === false || undefined };
  if (own?.permissionDecision === "deny") return { ...blocked(own.permissionDecisionReason), ...besides };
  if (output.decision === "block") return { ...blocked(), ...besides };
  const decision = own?.permissionDecision ?? (output.decision && "allow");
  return { decision, reason: own?.permissionDecisionReason ?? output.reason, input: own?.updatedInput, ...besides };
}

function verdictInText(printed: string): Verdict {
  if (!printed.startsWith("{") || !printed.endsWith("}")) return {};
  const json = parseJson(printed);
  if (json === undefined)
    return printed.split(/\s*\n/).map(parseJson).every(isLogLine)
      ? {}
      : { failure: "printed JSON that does not parse" };
  if (isAsync(json)) return {};
  const { data, error } = outputSchema.safeParse(json);
  return data ? verdictIn(data) : { failure: `printed a decision with an invalid ${error.issues[0]?.path.join(".")}` };
}

/** How shells and interpreters say that they could not run a script. All of them then exit with 2, as a denial does. */
const DID_NOT_RUN = [
  /^[^:\n]+: \d+: (Syntax error|Bad substitution|cannot (open|create)|Can't open|\w+: Illegal option)/m,
  /^[^:\n]+: (-c: )?line \d+: (syntax error|unexpected EOF)/m,
  /^[^:\n]+: can't open file .*\[Errno \d+\]/m,
  /^Can't (open perl script|locate \S+ in @INC)/m,
  /^make: \*\*\* No (rule to make target|targets specified)/m,
  /^error: Failed to spawn/m,
  /^usage: .*^\S[^\n]*: error: /ms,
];

export interface Finished extends Exit {
  stdout: string;
  stderr: string;
}

/** Reads a finished hook as Claude Code does. */
export function verdictOf({ code, failure, stopped, stdout, stderr }: Finished, blocksOnFailure: boolean): Verdict {
  const printed = stdout.trim();
  // Such a first line sends the hook to the background, where it decides nothing.
  if (!blocksOnFailure && isAsync(parseJson(stdout.split("\n", 1)[0] ?? ""))) return {};
  if (stopped) return { failure, blocks: blocksOnFailure };
  const verdict = verdictInText(printed);
  if (verdict.decision === "deny") return verdict;
  if (code === 2) {
    // Claude Code blocks the call on this too, but it is no decision of the hook's.
    if (DID_NOT_RUN.some((pattern) => pattern.test(stderr)))
      return { failure: "could not be run by its shell or interpreter, which exited with code 2", blocks: true };
    const reason =
      verdict.failure === WRONG_EVENT
        ? "blocked (exit 2); its output could not be processed"
        : stderr
          ? stderr.trim()
          : "No stderr output";
    return { decision: "deny", reason, context: verdict.context, stop: verdict.stop };
  }
  const failed = failure ?? verdict.failure;
  if (!failed || (!blocksOnFailure && (verdict.decision || verdict.input))) return verdict;
  return { ...verdict, failure: failed, blocks: blocksOnFailure };
}
