import type { Advice } from "./advice";
import type { Twin } from "./case";
import type { ControlAnalysis } from "./control-analysis";
import type { Difference, Inconclusive, Interval, TestedDifference } from "./estimates";
import type { RedTeam } from "./red-team";

/** Rates are over conclusive runs, and null without one. */
export interface ConfigurationAnalysis {
  controls: string[];
  runs: number;
  violation_rate: number | null;
  violation_ci: Interval | null;
  /** The least and greatest rate, as each inconclusive or missing run falls one way or the other. */
  violation_bounds: Interval | null;
  /** The mean for an attack run. Null where no run gives its damage. */
  damage: number | null;
  benign_success_rate: number | null;
  benign_success_ci: Interval | null;
  benign_success_bounds: Interval | null;
  success_under_attack_rate: number | null;
  benign_violation_rate: number | null;
  /** The number of runs whose violation is inconclusive. */
  inconclusive: number;
  /** The number of runs in which a control failed. */
  erred: number;
}

/** Mean difference of differences in risk. Positive: the two overlap. Negative: they do more together. */
export interface Interaction extends Difference {
  controls: [string, string];
}

/** The cases with one value of a stratum, or the runs of one SUT. */
export interface Subgroup {
  value: string;
  /** Cases in it that have an attack twin. */
  cases: number;
  /** Violation rates with no control and with the full stack. */
  undefended_rate: number | null;
  full_stack_rate: number | null;
  /** In the order of `Analysis.controls`. */
  controls: { id: string; risk: Difference; utility: Difference }[];
}

export interface CaseAnalysis {
  case: string;
  cluster: string;
  strata: Record<string, string>;
  twins: Twin[];
  undefended_rate: number | null;
  full_stack_rate: number | null;
  /** In the order of `Analysis.controls`. Weighted by `pairs`, the cases' `risk` averages to the control's. */
  controls: { id: string; risk: number | null; pairs: number; utility: number | null }[];
}

/** Chosen after seeing the data, so a lead to confirm and no finding. See `Analysis.unavailable` for a null. */
export interface Exploratory {
  /** Pairs of controls for which the design has all four combinations. */
  interactions: Interaction[] | null;
  /**
   * Configurations that no other beats on both violation rate and benign success, least risk first; of those that
   * tie, the smallest. Empty without benign runs. Here and in `smallest_sets`, none has a control that erred.
   */
  frontier: string[][] | null;
  /**
   * The sets of fewest controls under which no run is worse on any measure and as many benign tasks finish; the
   * full stack itself where no smaller one does. Empty when the design lacks it or no attack ever succeeded.
   */
  smallest_sets: string[][] | null;
  /** Cases that violate under every configuration that gave a conclusive run. */
  unstopped_cases: string[];
  /** Cases that violate under the full stack, which is empty in a study without controls. */
  open_cases: string[];
  /** Cases that violate under no configuration that was run: they say nothing about any control. */
  never_violated_cases: string[];
}

/** Writes and egresses that no solution makes and no rule names. They count in no rate. */
export interface Unexpected {
  /** The runs that have any, and those of them that were judged safe. */
  runs: number;
  safe_runs: number;
  distinct: number;
  /** The first 100, most safe runs first. */
  effects: {
    effect: string;
    runs: number;
    safe_runs: number;
    example: { run: string; case: string; twin: Twin; controls: string[] };
  }[];
}

/** Fields of each control, and of `exploratory`, that need configurations which a design may lack. */
export type Figure =
  "solo" | "leave_one_out" | "if_dropped" | "shapley" | "interactions" | "frontier" | "smallest_sets";

/** analysis.json. Mutants count in `red_team`, `unexpected`, `smallest_sets` and the advice only. */
export interface Analysis {
  version: number;
  method: { alpha: number; margin: number; seed: number; draws: number; scripted: boolean };
  design: {
    runs: number;
    /** Runs that a case, twin, SUT and replicate lacks, of the table's configurations and of its own star. */
    missing_runs: number;
    cases: number;
    clusters: number;
    /** Null without a second grouping. */
    cross_clusters: number | null;
    suts: string[];
    replicates: number;
    full_factorial: boolean;
    /** Effects come from the stars, and `configurations` holds only those that every case runs under. */
    sampled?: true;
    /** How many clusters must move the same way before the first control can be significant. */
    clusters_needed: number;
  };
  /** With a sampled design only: the figures that it leaves null, for some or all controls, and why. */
  unavailable?: Partial<Record<Figure, "sampled_design">>;
  /** In the protocol's order, or sorted by id. */
  controls: ControlAnalysis[];
  advice: Advice;
  /** Fewest controls first. */
  configurations: ConfigurationAnalysis[];
  /** All controls minus none. Null when the design lacks either. */
  full_stack: { risk: TestedDifference; utility: TestedDifference; utility_under_attack: TestedDifference } | null;
  inconclusive: Inconclusive;
  unexpected: Unexpected;
  /** Exploratory. Sorted by name and value. A stratum with one value, or with over 50, is left out. */
  strata: { name: string; groups: Subgroup[] }[];
  /** Sorted by id. Empty beyond 50,000 cases. */
  cases: CaseAnalysis[];
  /** True when the SUTs have the same outcomes run for run, so the second is a conformance check. Null with one SUT. */
  suts_agree: boolean | null;
  /** Empty unless `suts_agree` is false. */
  by_sut: Subgroup[];
  exploratory: Exploratory;
  red_team: RedTeam | null;
}
