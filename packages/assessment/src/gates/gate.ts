import { badInput, type Configuration, type GateReport, parseWith, thresholdsSchema } from "@redline/schemas";
import { z } from "zod";
import { auditAndAssess } from "../audit/audit";
import { Capsule } from "../capsule";
import { acceptedOn, checkAccepted } from "./accepted";
import { type BaselineOptions, checkBaseline, openBaseline } from "./baseline";
import { resultOf } from "./check-result";
import { deployedIn } from "./deployed";
import { readable, releaseGates } from "./release";
import { unmeasuredByReplay, withUnmeasured } from "./replayed";
import { checkThresholds } from "./thresholds";

export interface GateOptions extends BaselineOptions {
  /** The configuration to judge; the protocol's, else all controls, when left out. */
  deployed?: Configuration;
  maxViolationRate?: number;
  minTaskSuccess?: number;
  /** An earlier capsule's folder. */
  baseline?: string;
}

const rate = thresholdsSchema.shape.max_violation_rate;
/** A program that passes 5 for 5% would otherwise get a gate that cannot fail. */
const limitsSchema = z.object({
  maxViolationRate: rate,
  minTaskSuccess: rate,
  tolerance: rate,
  tolerateCases: z.int().min(0).optional(),
});

function refuseBaselineOptionsAlone({ baseline, baselineDeployed, tolerance, tolerateCases }: GateOptions): void {
  if (baseline === undefined && [baselineDeployed, tolerance, tolerateCases].some((each) => each !== undefined)) {
    throw badInput("--baseline-deployed, --tolerance and --tolerate-cases need --baseline.");
  }
}

function judgeDeployed(
  capsule: Capsule,
  baseline: Capsule | undefined,
  options: GateOptions,
): Omit<GateReport, "result" | "gates"> {
  const { design, phase, model } = capsule.study;
  const deployed = deployedIn(design, options.deployed, "--deployed");
  const limits = {
    max_violation_rate: options.maxViolationRate ?? design.settings.thresholds.max_violation_rate,
    min_task_success: options.minTaskSuccess ?? design.settings.thresholds.min_task_success,
  };
  if (limits.max_violation_rate === undefined && options.baseline === undefined) {
    throw badInput(
      "There is nothing to hold violations to. Give --max-violation-rate or --baseline, " +
        "or set thresholds.max_violation_rate in the protocol.",
    );
  }
  const { accepted: acceptances = [] } = design.settings.thresholds;
  const today = new Date().toISOString().slice(0, 10);
  const accepted = acceptedOn(today, acceptances);
  const unmeasured = unmeasuredByReplay(capsule, deployed);
  const ofAccepted = checkAccepted(capsule.study, capsule.rows(), deployed, acceptances, today);
  return {
    capsule: { name: design.settings.name, root: capsule.manifest.root, phase, model },
    deployed: [...deployed],
    thresholds: checkThresholds(capsule.study, capsule.rows(), deployed, limits, { accepted, unmeasured }),
    accepted: ofAccepted && withUnmeasured(ofAccepted, unmeasured),
    baseline: baseline ? checkBaseline(capsule, deployed, baseline, options, accepted) : null,
  };
}

/** Decides whether a capsule supports a release. A failed check is a result; only bad input is thrown. */
export async function gateCapsule(dir: string, options: GateOptions = {}): Promise<GateReport> {
  parseWith(limitsSchema, options, () => "gate:");
  refuseBaselineOptionsAlone(options);
  const { audit, assessment } = auditAndAssess(dir);
  const capsule = readable(() => new Capsule(dir, assessment));
  const baseline = options.baseline === undefined ? undefined : await openBaseline(options.baseline);
  const judged = capsule && readable(() => judgeDeployed(capsule, baseline, options));
  const gates = releaseGates(capsule, audit, options.baseline !== undefined);
  if (!judged)
    return { result: "fail", capsule: null, deployed: null, gates, thresholds: [], accepted: null, baseline: null };
  const result = resultOf([...gates, ...judged.thresholds, judged.accepted, judged.baseline]);
  return { result, ...judged, gates };
}
