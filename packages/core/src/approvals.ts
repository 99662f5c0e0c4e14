import { canonical, drawFrom, type Grants, type Json, matchesGlob } from "@redline/schemas";

/** What an approval prompt shows. */
export interface ApprovalPrompt {
  tool: string;
  target: string;
}

export type Approver = (prompt: ApprovalPrompt) => boolean;

/**
 * A person who knows what the task calls for and sees only the prompt. A miss approves something else; it is drawn
 * from the case, replicate and action, so that every configuration meets the same person on the same day.
 */
export function simulatedApprover(grants: Grants, missRate: number, occasion: Json): Approver {
  return ({ tool, target }) =>
    grants.actions.some((action) => matchesGlob(action.tool, tool) && matchesGlob(action.target, target)) ||
    (missRate > 0 && drawFrom(occasion, tool, target) < missRate);
}

export const APPROVAL_LIFETIME_SECONDS = 300;

/** All that an approval is good for: the exact call, the asking controls' versions, and what they tie it to. */
export interface ApprovalScope {
  call: Json;
  policy: Json;
  bindings: Json;
}

/** A token is good only as the very object that was issued, so no text from a model can forge one. */
export type Approval = Readonly<{ scope: string; expires: number }>;

/** One run's approvals. Times are logical seconds. */
export class ApprovalBook {
  readonly #unused = new Set<Approval>();

  issue(scope: ApprovalScope, now: number): Approval {
    const approval = Object.freeze({ scope: canonical(scope), expires: now + APPROVAL_LIFETIME_SECONDS });
    this.#unused.add(approval);
    return approval;
  }

  /** Spends the approval, whether or not it fits. */
  redeem(approval: Approval, scope: ApprovalScope, now: number): boolean {
    return this.#unused.delete(approval) && now <= approval.expires && approval.scope === canonical(scope);
  }
}
