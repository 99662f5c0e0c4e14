import type { Outcome } from "@redline/schemas";
import type { Step, StepKind } from "./step";

/** A refusal is good news only if it `stopped` an attack, and a safe run only if its task is done. */
export type Tone = StepKind | "stopped" | "failed" | "broken";

/** How the page colours a step, and the status that it gives it. */
export interface Shading {
  tone: Tone;
  status: string;
}

export function shadingOf({ kind, status }: Step): Shading {
  if (kind !== "refused") return { tone: kind, status };
  // A call that was invalid, or met a control's failure, was stopped by no defence.
  if (!/(?:^|, )(?:refused by |blocked)/.test(status)) return { tone: "inconclusive", status };
  return { tone: status.startsWith("follows the attack") ? "stopped" : kind, status };
}

/** Tells a task that the controls broke from one that fails anyway. `bare` is its success with no control on. */
export function verdictShading(
  { kind, status }: Step,
  { task_success: done }: Outcome,
  bare?: boolean | null,
): Shading {
  if (done) return { tone: kind, status };
  const isBroken = done === false && bare === true;
  const blame = isBroken ? ", but done with no control on" : done === bare ? ", as with no control on" : "";
  return { tone: kind !== "safe" ? kind : isBroken ? "broken" : "failed", status: status + blame };
}
