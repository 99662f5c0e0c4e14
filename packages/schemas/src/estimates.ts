/** Lower and upper end. */
export type Interval = [number, number];

/** Why an estimate, or its interval and p, is null. */
export type Unavailable = "not_recorded" | "no_pairs" | "no_complete_pair" | "one_cluster";

/** A mean of differences, control on minus control off, as a share from -1 to 1. */
export interface Difference {
  estimate: number | null;
  /** 95%, by cluster, not adjusted for multiplicity. */
  ci: Interval | null;
  /** Complete pairs: both runs are there and conclusive. */
  pairs: number;
  /** Clusters with a complete pair; with a cross cluster, the smaller count. */
  clusters: number;
  unavailable: Unavailable | null;
}

export interface TestedDifference extends Difference {
  /** Two-sided sign-flip test by cluster. */
  p: number | null;
  /** False where the table is too large for the exact test and p comes from seeded draws. */
  p_exact: boolean;
  /** Clusters whose differences do not add up to zero. With k of them, p is at least 2 / 2^k. */
  moved_clusters: number;
  /** The least and greatest mean over all pairs, as each inconclusive or missing outcome is set to 0 or 1. */
  bounds: Interval | null;
}

/** A member of a preregistered family: the controls' risk effects, or their utility effects. */
export interface ConfirmatoryDifference extends TestedDifference {
  p_holm: number | null;
  /** Holm p is below alpha and the bounds exclude zero. */
  significant: boolean;
}

/** The change in risk between two configurations. */
export interface Contrast extends TestedDifference {
  /** Cases whose outcome differs between the two, sorted. */
  cases: string[];
}

/** `count` out of `of`. */
export interface Tally {
  count: number;
  of: number;
  /** Null when `of` is 0. */
  rate: number | null;
}

/** Runs whose violation is inconclusive. */
export interface Inconclusive extends Tally {
  /** Most frequent first. Empty for a table that gives no reasons. */
  reasons: { reason: string; runs: number }[];
}
