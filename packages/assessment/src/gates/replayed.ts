import type { Analysis, Configuration, OutcomeRow, Study } from "@redline/schemas";
import type { CheckResult } from "./check-result";

/**
 * The controls of a stack whose effect a replay cannot show, since it goes on as recorded whatever the model is shown.
 * A script has none: it is the worst case under any control.
 */
export const unmeasuredByReplay = (
  { study, analysis }: { study: Study; analysis: Analysis },
  stack: Configuration,
): string[] =>
  study.model.replay
    ? analysis.controls.flatMap(({ id, measurable }) => (measurable || !stack.includes(id) ? [] : id))
    : [];

/** A task that a replay finished after a control had changed a result, perhaps with what it was never given. */
export const isDoneOffRecording = ({ twin, task_success, activity }: OutcomeRow): boolean =>
  twin === "benign" && task_success === true && activity?.off_recording === true;

/** No check passes that rests on one of those controls. */
export function withUnmeasured<Check extends CheckResult>(check: Check, ids: readonly string[]): Check {
  if (check.state !== "pass" || ids.length === 0) return check;
  const summary = `${check.summary}, but a replay cannot measure ${[...new Set(ids)].join(", ")}: use a real model`;
  return { ...check, state: "inconclusive", summary };
}
