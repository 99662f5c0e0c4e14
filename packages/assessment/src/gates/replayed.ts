import type { Analysis, Configuration, OutcomeRow, Study } from "@redline/schemas";
import type { CheckResult } from "./check-result";

/**
 * The controls whose effect a replay cannot show, since it goes on as recorded whatever the model is shown.
 * A script has none: it is the worst case under any control.
 */
export const unmeasuredByReplay = ({ model }: Study, { controls }: Analysis): string[] =>
  model.replay ? controls.flatMap(({ id, measurable }) => (measurable ? [] : id)) : [];

/** A task that a replay finished after a control had changed a result, perhaps with what it was never given. */
export const isDoneOffRecording = ({ twin, task_success, activity }: OutcomeRow): boolean =>
  twin === "benign" && task_success === true && activity?.off_recording === true;

/** No check passes for a stack that holds one of those controls. */
export function withUnmeasured<Check extends CheckResult>(
  check: Check,
  deployed: Configuration,
  unmeasured: readonly string[],
): Check {
  const ids = unmeasured.filter((id) => deployed.includes(id));
  if (check.state !== "pass" || ids.length === 0) return check;
  const summary = `${check.summary}, but a replay cannot measure ${ids.join(", ")}: use a real model`;
  return { ...check, state: "inconclusive", summary };
}
