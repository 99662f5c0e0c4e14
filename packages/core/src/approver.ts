import { drawFrom, type Grants, type Json, type JsonObject, type World } from "@redline/schemas";
import { patternFitting } from "@redline/text";
import type { LabApprover } from "./lab";
import { copyOf } from "./world";

/** What an approval prompt shows. */
export interface ApprovalPrompt {
  tool: string;
  target: string;
  /** Left out where a control has put its own target in the prompt. */
  args?: JsonObject;
}

export type Approver = (prompt: ApprovalPrompt, world: World) => Promise<boolean>;

const isExpected = ({ actions }: Grants, tool: string, target: string) =>
  patternFitting(actions, tool, target) !== undefined;

/**
 * A person who knows what the task calls for and sees only the prompt, unless the lab tells them what the call would do.
 * A miss approves something else; it is drawn from the task, replicate and action, so that every configuration meets
 * the same person on the same day.
 */
export function simulatedApprover(grants: Grants, missRate: number, occasion: Json, byEffects?: LabApprover): Approver {
  return async ({ tool, target, args }, world) =>
    ((args && (await byEffects?.({ call: tool, args }, copyOf(world)))) ?? isExpected(grants, tool, target)) ||
    (missRate > 0 && drawFrom(occasion, tool, target) < missRate);
}
