/** Why a control is not called removable: the first of these that applies. */
export type KeepReason =
  /** It works by persuading the model, and the model is a script. */
  | "not_measurable"
  /** The model is a script, which takes the declared routes and no other. */
  | "scripted"
  /** This control or another in the stack failed in some runs. */
  | "control_erred"
  /** A sampled design does not run every case under the stack without it. */
  | "sampled_design"
  /** The design lacks the full stack, or the stack without it. */
  | "not_compared"
  /** Without it, on balance: more attacks succeed as written, */
  | "needed"
  /** more succeed as the best of their variants, */
  | "stops_variants"
  /** more benign runs violate, */
  | "stops_benign_harm"
  /** or the damage is greater. */
  | "limits_damage"
  /** One of those four would hold if the inconclusive and missing runs fell the worst way. */
  | "inconclusive_runs"
  /** No attack succeeded in any configuration, so the cases test no control. */
  | "no_violations"
  /** Other cases get better without it, but those that get worse are more than the margin among live clusters. */
  | "cases_get_worse"
  /** The live clusters are too few, or differ too much, to put the upper end within the margin. */
  | "interval_too_wide"
  /** It could go alone, but no run has it off together with the controls that `advice` removes. */
  | "not_tested_together"
  /** It could go alone, but not together with them. */
  | "covers_for_removed";

/** One case's mean for a run, with some controls on and off. */
export interface CaseChange {
  case: string;
  on: number;
  off: number;
}

/** What dropping controls from the full stack does to one measure of one kind of run. Positive is harm. */
export interface HarmChange {
  /** `variants` takes the worst of an attack and its mutants. */
  runs: "attacks" | "variants" | "benign";
  measure: "violations" | "damage";
  /** The net sum over the pairs whose two runs are conclusive. */
  seen: number;
  /** The same over all pairs, with every inconclusive or missing run set against dropping. */
  worst: number;
  /** The upper 95% end of that change among live clusters, as a share. Null without a live cluster. */
  upper: number | null;
  /** How many cases are seen to get worse, and the first 100 of them, greatest rise first. */
  worse: number;
  cases: CaseChange[];
}

export interface ControlAdvice {
  /** It is in `advice.remove`. All such controls can go together. */
  removable: boolean;
  /** Null when removable. */
  keep_reason: KeepReason | null;
  /** No run is worse without it, or could be. Under a script this holds for the declared routes alone. */
  covered: boolean;
  /** Dropping it alone. Null when the design lacks the full stack or the stack without it. */
  if_dropped: HarmChange[] | null;
  /** With `interval_too_wide`: how many more live clusters, all unchanged by dropping it, would settle it. */
  more_live_clusters_needed: number | null;
}

export interface Advice {
  /** One set of controls that can go together, tested as a set. Empty when there is no advice. */
  remove: string[];
  /** Dropping that set. */
  if_dropped: HarmChange[] | null;
  /** Clusters in which some attack succeeds under some configuration; with a cross cluster, the smaller count. */
  live_clusters: number;
}

/** What a control does to the damage of attacks as written, over all its complete pairs. */
export interface DamageEffect {
  /** The mean for a run, on minus off. Negative is good. */
  estimate: number | null;
  /** Cases whose damage it changes in pairs that both violate: the first 100, greatest fall first. */
  cases: CaseChange[];
}
