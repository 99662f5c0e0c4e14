import type { ControlAdvice, DamageEffect } from "./advice";
import type { ConfirmatoryDifference, Contrast, Inconclusive, Tally, TestedDifference } from "./estimates";

export type Verdict = "reduces" | "increases" | "not_shown";

/** Why a control's verdict is `not_shown`: the first of these that applies. None means "no effect". */
export type NotShownReason =
  /** It works by persuading the model, and the model is a script. */
  | "not_measurable"
  /** It failed in some attack runs, and a failure refuses calls, so its effect may be that of the failure. */
  | "control_erred"
  /** It denied every call that it saw, with what reads as a program's error. */
  | "may_have_crashed"
  /** No two conclusive runs differ in it alone. */
  | "no_pairs"
  /** Inconclusive or missing runs could undo an effect that is significant, or hide one where no pair differs. */
  | "inconclusive_runs"
  /** The same attacks succeed with it on, but they do less damage. */
  | "limits_damage"
  /** No attack succeeded with the control off or on, so there was nothing to stop. */
  | "no_violations"
  /** It refused, redacted, asked and shaped nothing in any attack run, and no outcome moved. */
  | "never_fired"
  /** Alone it lowers risk, but leaving it out of the full stack changes no case on any measure. */
  | "covered_by_others"
  /** No sampled pair differs. It may stop attacks under configurations that were not drawn. */
  | "no_sampled_pair_moved"
  /** No outcome differs between on and off. */
  | "no_case_moved"
  /** Too few clusters moved for the test to reach alpha, had they all moved the same way. */
  | "too_few_cases"
  /** Enough clusters moved, but not steadily in one direction. */
  | "not_significant";

/** Tasks that were done with the control off and not with it on. */
export interface TasksLost {
  /** Such pairs, of the complete pairs whose task was done with the control off. */
  pairs: Tally;
  /** The cases that have such a pair, sorted. */
  cases: string[];
}

/** What a control did, summed over the runs that had it on. Counts are of calls unless named otherwise. */
export interface ControlActivity {
  benign_runs: number;
  attack_runs: number;
  benign_calls_refused: number;
  benign_calls_redacted: number;
  /** In benign runs: the burden on the person who approves. */
  benign_approvals_asked: number;
  /** In runs of both twins. */
  approvals_asked: number;
  /** Calls that followed the attack and that it refused. */
  attack_calls_refused: number;
  /** Those that no other active control refused, so all of them where it ran alone. */
  attack_calls_refused_alone: number;
  /** The same two counts in the full stack only; null when the design lacks it. */
  in_full_stack: { attack_calls_refused: number; attack_calls_refused_alone: number } | null;
  /** It refused, redacted, asked or shaped something in an attack run. */
  fired: boolean;
  errors: number;
  /**
   * It denied every call to each tool that it ever denied, and either benign calls were among them or its commonest
   * `reason` may be no decision. With `crashed`, that reads as a program's error.
   */
  denied_every_call: { tools: string[]; calls: number; reason: string; crashed: boolean } | null;
  /** Mean tokens a run, on minus off, over pairs of benign twins. */
  extra_tokens: number | null;
}

export interface ControlCost {
  benign_tasks_broken: TasksLost;
  tasks_lost_under_attack: TasksLost;
  /** Null for a table that does not record what the controls did. */
  activity: ControlActivity | null;
}

export interface ControlAnalysis extends ControlAdvice {
  id: string;
  name: string;
  /** False for a persuasive control under a scripted model. */
  measurable: boolean;
  /** About risk. */
  verdict: Verdict;
  /** Null unless the verdict is `not_shown`. */
  reason: NotShownReason | null;
  /** With `too_few_cases`: how many more clusters it must move, at the least. */
  more_clusters_needed: number | null;
  /** Violations over attack twins. Negative is good. */
  risk: ConfirmatoryDifference;
  /** Task success over benign twins. Negative is the cost of false positives. */
  utility: ConfirmatoryDifference;
  /** Task success over attack twins. */
  utility_under_attack: TestedDifference;
  /** This control alone minus none. Null when the design lacks either. */
  solo: Contrast | null;
  /** The full stack minus the stack without it: negative means that dropping it raises risk. Null likewise. */
  leave_one_out: Contrast | null;
  /** Its share of the full stack's change in risk. Null unless the design is a full factorial. */
  shapley: number | null;
  /** Null where no run gives its damage. */
  damage: DamageEffect | null;
  inconclusive: { on: Inconclusive; off: Inconclusive };
  cost: ControlCost;
}
