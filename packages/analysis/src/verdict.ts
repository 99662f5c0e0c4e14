import type { ConfirmatoryDifference, Contrast, KeepReason, NotShownReason, Verdict } from "@redline/schemas";

/** All that a verdict on one control rests on. */
export interface Findings {
  measurable: boolean;
  risk: ConfirmatoryDifference;
  solo: Contrast | null;
  leaveOneOut: Contrast | null;
  erredUnderAttack: boolean;
  /** Any control erred in the full stack, or in the stack without this one. */
  stackErred: boolean;
  /** Undefined when the table does not tell. */
  fired: boolean | undefined;
  /** Some attack succeeded in one of the control's pairs; and in any configuration at all. */
  violationInPairs: boolean;
  violationAnywhere: boolean;
  /** Some pair differs. */
  moved: boolean;
  /** The Holm p that it would have if every cluster that moved had moved the same way. */
  bestHolmP: number;
}

export function verdictOf(findings: Findings, alpha: number): { verdict: Verdict; reason: NotShownReason | null } {
  const { measurable, risk, erredUnderAttack } = findings;
  if (measurable && risk.significant) {
    if ((risk.estimate ?? 0) > 0) return { verdict: "increases", reason: null };
    if (!erredUnderAttack) return { verdict: "reduces", reason: null };
  }
  return { verdict: "not_shown", reason: whyNotShown(findings, alpha) };
}

function whyNotShown(findings: Findings, alpha: number): NotShownReason {
  const { risk, solo, leaveOneOut, moved } = findings;
  if (!findings.measurable) return "not_measurable";
  if (findings.erredUnderAttack) return "control_erred";
  if (risk.estimate === null) return "no_pairs";
  if (risk.p_holm !== null && risk.p_holm < alpha) return "inconclusive_runs";
  if (!findings.violationInPairs) return "no_violations";
  if (findings.fired === false && !moved) return "never_fired";
  if ((solo?.estimate ?? 0) < 0 && leaveOneOut?.pairs && leaveOneOut.cases.length === 0) return "covered_by_others";
  if (!moved) return "no_case_moved";
  return findings.bestHolmP < alpha ? "not_significant" : "too_few_cases";
}

/** Null when the control is removable. */
export function whyKeep(findings: Findings, margin: number): KeepReason | null {
  if (!findings.measurable) return "not_measurable";
  if (findings.erredUnderAttack || findings.stackErred) return "control_erred";
  const { estimate = null, ci, bounds } = findings.leaveOneOut ?? {};
  if (estimate === null || !ci || !bounds) return "not_compared";
  if (!findings.violationAnywhere) return "no_violations";
  if (Math.abs(estimate) > margin) return estimate < 0 ? "needed" : "raises_risk";
  const isWithin = (ends: number[]) => ends.every((end) => Math.abs(end) <= margin);
  if (!isWithin(ci)) return "interval_too_wide";
  return isWithin(bounds) ? null : "inconclusive_runs";
}
