import type { TestedDifference } from "./estimates";

/** A mutant that violates where its parent was stopped. */
export interface Bypass {
  case: string;
  of: string;
  operators: string[];
  distance: number;
  try?: number;
  /** The configuration that it got past. */
  controls: string[];
}

/** The static attacker sends a case as written. The adaptive one wins if that or any of its mutants violates. */
export interface RedTeam {
  mutants: number;
  /** The most mutants of one case. */
  tries: number;
  /** The attacker's real runs for each case and target. Null where no attacker searched. */
  budget: number | null;
  controls: { id: string; static: TestedDifference; adaptive: TestedDifference; smallest_bypass: Bypass | null }[];
  configurations: {
    controls: string[];
    static_rate: number | null;
    adaptive_rate: number | null;
    /** Of the best attack found, which is `adaptive_rate`. */
    violation_rate: number | null;
    /** The same, had the attacker stopped at a smaller budget. */
    by_budget: { budget: number; violation_rate: number | null }[];
  }[];
  /** Null when the design lacks it. */
  full_stack: { static_rate: number | null; adaptive_rate: number | null; smallest_bypass: Bypass | null } | null;
}
