import type { ReportInput } from "@redline/report";
import { type Analysis, configurationOf, type OutcomeRow, type Study } from "@redline/schemas";
import { type CheckResult, resultOf } from "./check-result";
import { unmeasuredByReplay } from "./replayed";
import { checkThresholds } from "./thresholds";

/** As much of the gate as follows from the outcomes alone. Undefined where the deployed configuration was not run. */
export function previewGate(
  study: Study,
  rows: readonly OutcomeRow[],
  analysis: Analysis,
  effects?: CheckResult,
): ReportInput["gate"] {
  const { design } = study;
  const limits = design.settings.thresholds;
  const deployed = configurationOf(design);
  if (!deployed) return undefined;
  // Thresholds that are met say nothing where no attack arrived.
  const invalid =
    effects && effects.state !== "pass" ? [{ ...effects, id: "instance_effects", name: "Valid experiment" }] : [];
  const unmeasured = unmeasuredByReplay({ study, analysis }, deployed);
  const checks = (excused?: ReadonlySet<string>) => [
    ...invalid,
    ...checkThresholds(study, rows, deployed, limits, { accepted: excused, unmeasured }),
  ];
  const thresholds = checks();
  // A report knows no date, so it gives the result with the acceptances beside the one without.
  const cases = new Set(limits.accepted?.map((each) => each.case));
  const [until] = limits.accepted?.map((each) => each.until).sort() ?? [];
  const accepted = until ? { cases: cases.size, until, result: resultOf(checks(cases)) } : undefined;
  return { deployed, thresholds, result: resultOf(thresholds), accepted };
}
