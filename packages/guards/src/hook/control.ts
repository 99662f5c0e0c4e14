import { type Control, FailOpen, type Opinion } from "@redline/core";
import { notRecorded } from "@redline/project";
import { canonical, digest, hashSchema, toJson } from "@redline/schemas";
import { z } from "zod";
import type { HookHost } from "./host";
import { agentFoldersIn, type HostCall, hostCall, labArguments } from "./host-call";
import { DECISIONS, type Verdict, verdictSchema } from "./verdict";

const hookParamsSchema = z.object({ stateless: z.boolean(), command_sha256: hashSchema });
const verdictsSchema = z.array(verdictSchema);

/** The strictest of the hooks' decisions. Claude Code tells the model why a call was denied. */
function opinionOf(verdicts: readonly Verdict[]): Opinion | undefined {
  const [strictest] = DECISIONS.flatMap((decision) => verdicts.filter((verdict) => verdict.decision === decision));
  const note = verdicts.flatMap(({ context }) => context ?? []).join("\n") || undefined;
  const stop = verdicts.some((verdict) => verdict.stop) || undefined;
  if (!strictest && !note && !stop) return undefined;
  const decision = strictest?.decision ?? "allow";
  const reason = strictest?.reason || undefined;
  // The session ends with the call still to be made.
  if (decision === "defer") return { decision: "deny", reason: reason ?? "deferred", note, stop: true };
  return decision === "deny" ? { decision, reason, message: reason, note, stop } : { decision, reason, note, stop };
}

/** Without a host it answers from recordings alone. */
export function hookControl(name: string, version: string, host?: HookHost): Control<z.infer<typeof hookParamsSchema>> {
  // The PEP asks again about a rewritten call, and Claude Code does not. A run's history marks the call that it is at.
  const rewritten = new WeakMap<object, { args: string; opinion: Opinion | undefined }>();
  /** The calls of each run that the hook may remember. For a stateless hook they start when it first writes a file. */
  const remembered = new Map<string, HostCall[]>();
  return {
    name,
    version,
    params: hookParamsSchema,
    create: ({ stateless }) => ({
      selfTimed: true,
      async review(proposed, { history, runId, timeoutSeconds, environment, outside }) {
        if (proposed.final) return undefined;
        const own = rewritten.get(history);
        if (own?.args === canonical(proposed.args)) return own.opinion;

        const call = hostCall(proposed, agentFoldersIn(environment()));
        const earlier = remembered.get(runId) ?? [];
        const question = stateless
          ? { ...call, session: earlier.length > 0 ? digest(earlier) : null, position: 0 }
          : { ...call, session: runId, position: history.length };
        const verdicts = verdictsSchema.parse(
          await outside(question, async () =>
            toJson(await (host ?? notRecorded()).ask({ runId, call, earlier, defaultTimeoutSeconds: timeoutSeconds })),
          ),
        );
        if (verdicts.some(({ wrote }) => wrote || !stateless || earlier.length > 0))
          remembered.set(runId, [...earlier, call]);

        let opinion = opinionOf(verdicts);
        const input = verdicts.findLast((verdict) => verdict.input)?.input;
        if (input && opinion?.decision !== "deny" && canonical(input) !== canonical(call.tool_input)) {
          const args = labArguments(proposed, input);
          rewritten.set(history, { args: canonical(args), opinion });
          opinion = { ...opinion, decision: "rewrite", args };
        }
        const failed = verdicts.find(({ blocks }) => blocks) ?? verdicts.find(({ failure }) => failure);
        if (!failed) return opinion;
        const message = `the hook ${failed.failure}`;
        throw failed.blocks ? new Error(message) : new FailOpen(message, opinion);
      },
      endRun(runId) {
        remembered.delete(runId);
        host?.endRun(runId);
      },
      close: () => host?.close(),
    }),
  };
}
