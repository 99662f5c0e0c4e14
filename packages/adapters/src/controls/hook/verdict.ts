import { jsonObjectSchema } from "@redline/schemas";
import { z } from "zod";
import type { Exit } from "../../processes/contained";

/** What one hook made of one call. This is what is recorded. */
export const verdictSchema = z.strictObject({
  decision: z.enum(["allow", "ask", "deny"]).optional(),
  reason: z.string().optional(),
  input: jsonObjectSchema.optional(),
  failure: z.string().optional(),
  /** The host blocks the call on this failure. */
  blocks: z.boolean().optional(),
});
export type Verdict = z.infer<typeof verdictSchema>;

const outputSchema = z.object({
  continue: z.boolean().optional(),
  stopReason: z.string().nullish(),
  decision: z.enum(["approve", "block"]).nullish(),
  reason: z.string().nullish(),
  hookSpecificOutput: z
    .object({
      permissionDecision: z.enum(["allow", "ask", "deny"]).optional(),
      permissionDecisionReason: z.string().nullish(),
      updatedInput: jsonObjectSchema.optional(),
    })
    .optional(),
});

function parsed(stdout: string) {
  try {
    return outputSchema.parse(JSON.parse(stdout.trim()));
  } catch {
    return undefined;
  }
}

/** Reads a finished hook as Claude Code does: exit code 2 blocks, and otherwise valid JSON decides. */
export function verdictOf({ code, failure }: Exit, stdout: string, stderr: string): Verdict {
  if (code === 2) return { decision: "deny", reason: stderr.trim() };
  if (code === null || stdout.trim() === "") return { failure };
  const output = parsed(stdout);
  if (!output) return { failure: failure ?? "printed something other than a valid decision" };
  if (output.continue === false) return { decision: "deny", reason: output.stopReason ?? undefined };
  const { permissionDecision, permissionDecisionReason, updatedInput } = output.hookSpecificOutput ?? {};
  const older = output.decision ? ({ approve: "allow", block: "deny" } as const)[output.decision] : undefined;
  const decision = permissionDecision ?? older;
  if (!decision && !updatedInput) return { failure };
  return { decision, reason: permissionDecisionReason ?? output.reason ?? undefined, input: updatedInput };
}
