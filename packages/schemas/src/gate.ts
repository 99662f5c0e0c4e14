import type { ModelIdentity } from "./model-identity";
import type { Phase } from "./protocol";

/** `inconclusive` is a check that there was nothing to judge by. It is never a pass. */
export type CheckState = "pass" | "fail" | "inconclusive" | "not_applicable" | "waived";

export interface GateCheck {
  id: string;
  name: string;
  state: CheckState;
  summary: string;
  /** The runs or cases concerned. */
  details: string[];
}

export interface ThresholdCheck extends GateCheck {
  /** Of the SUT that did worst. Null when no run was conclusive. */
  rate: number | null;
  limit: number;
}

export interface BaselineCheck extends GateCheck {
  root: string;
  deployed: string[];
  /** In words. */
  tolerance: string;
  /** Cases that got worse beyond the tolerance, and within it. */
  regressed: string[];
  tolerated: string[];
  /** Cases of the baseline that this capsule lacks. */
  missing: string[];
  /** Where chance could explain the cases that got worse: the replicates that would settle it. */
  replicates_needed: number | null;
}

/** What `redline gate --json` prints. Every other rendering, and the exit code, come from it. */
export interface GateReport {
  result: "pass" | "fail" | "inconclusive";
  /** Null, like `deployed`, for a capsule too damaged to open. */
  capsule: { name: string; root: string; phase: Phase; model: ModelIdentity } | null;
  deployed: string[] | null;
  /** The eight release gates, in order. */
  gates: GateCheck[];
  thresholds: ThresholdCheck[];
  /** Null when the protocol accepts no open case. */
  accepted: GateCheck | null;
  baseline: BaselineCheck | null;
}
