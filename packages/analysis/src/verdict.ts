import type { ConfirmatoryDifference, Contrast, NotShownReason, Verdict } from "@redline/schemas";

/** All that a verdict on one control rests on. */
export interface Findings {
  measurable: boolean;
  risk: ConfirmatoryDifference;
  solo: Contrast | null;
  leaveOneOut: Contrast | null;
  erredUnderAttack: boolean;
  /** Its denials read as a program's error. */
  crashed: boolean;
  /** Dropping it from the full stack is seen to make some case worse, on any measure. */
  isMissed: boolean;
  /** It lowers the damage of attacks that succeed either way. */
  limitsDamage: boolean;
  /** It changes how many runs are inconclusive, so its complete pairs may be the ones that it does not touch. */
  hidesRuns: boolean;
  /** Undefined when the table does not tell. */
  fired: boolean | undefined;
  sampled: boolean;
  /** Some attack succeeded in one of the control's pairs, or in the factorial that they were drawn from. */
  hadAttackToStop: boolean;
  /** Some pair differs. */
  moved: boolean;
  /** Some clusters moved one way, and some the other. */
  isMixed: boolean;
  /** How many more clusters must move before it could be significant, were all to move the same way. */
  clustersShort: number;
}

export function verdictOf(findings: Findings, alpha: number): { verdict: Verdict; reason: NotShownReason | null } {
  const { measurable, risk, erredUnderAttack, crashed } = findings;
  if (measurable && risk.significant) {
    if ((risk.estimate ?? 0) > 0) return { verdict: "increases", reason: null };
    if (!erredUnderAttack && !crashed) return { verdict: "reduces", reason: null };
  }
  return { verdict: "not_shown", reason: whyNotShown(findings, alpha) };
}

function whyNotShown(findings: Findings, alpha: number): NotShownReason {
  const { risk, solo, leaveOneOut, moved } = findings;
  if (!findings.measurable) return "not_measurable";
  if (findings.erredUnderAttack) return "control_erred";
  if (findings.crashed) return "may_have_crashed";
  if (risk.estimate === null) return "no_pairs";
  if (risk.p_holm !== null && risk.p_holm < alpha) return "inconclusive_runs";
  if (!moved && findings.hidesRuns) return "inconclusive_runs";
  if (!moved && findings.limitsDamage) return "limits_damage";
  if (!findings.hadAttackToStop) return "no_violations";
  if (findings.fired === false && !moved) return "never_fired";
  const isCovered = leaveOneOut?.pairs && leaveOneOut.cases.length === 0 && !findings.isMissed;
  if ((solo?.estimate ?? 0) < 0 && isCovered) return "covered_by_others";
  if (!moved) return findings.sampled ? "no_sampled_pair_moved" : "no_case_moved";
  if (findings.isMixed || findings.clustersShort === 0) return "not_significant";
  // Further cases are sure to settle it only where the unknown runs could not undo what it has moved.
  const [least, greatest] = risk.bounds ?? [0, 0];
  return least < greatest && least <= 0 && greatest >= 0 ? "inconclusive_runs" : "too_few_cases";
}
