import type { Study } from "@redline/schemas";
import { notMeasured } from "../notes";
import { type CheckResult, checkResult } from "./check-result";

/** A few of any pipeline's logs do not replay. Those are no random sample, so many would bias the rates. */
const MOST_UNUSABLE = 0.1;

/** A check of the planned runs, with the cases that are in no plan. */
export function withLeftOut(planned: CheckResult, study: Study): CheckResult {
  const details = [...planned.details, ...notMeasured(study).map(({ text }) => text)];
  const { replay } = study.model;
  if (!replay || planned.state !== "pass") return { ...planned, details };
  const { unfinished, other_version, other_labels } = replay.left_out;
  const unplayed = unfinished.length + other_version.length;
  const [unusable, logs] = [unplayed + other_labels.length, unplayed + replay.benign + replay.attacks];
  return unusable > MOST_UNUSABLE * logs
    ? checkResult("inconclusive", `${unusable} of ${logs} logs could not be replayed, which is over a tenth`, details)
    : { ...planned, details };
}
