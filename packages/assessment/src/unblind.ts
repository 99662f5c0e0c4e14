import type { Activity, Assignment, Outcome, OutcomeRow } from "@redline/schemas";
import { caseNamed, clusterOf, damageOf, type Task } from "@redline/schemas";

export interface Judged {
  outcome: Outcome;
  activity: Activity;
}

/** Joins a blind outcome to the configuration that it came from. `byGoal` is whether inference crosses by goal. */
export function unblind(
  task: Task,
  assignment: Assignment,
  { outcome, activity }: Judged,
  byGoal: boolean,
): OutcomeRow {
  const testCase = caseNamed(task, assignment.case);
  const { id, strata, mutant, attack } = testCase;
  const isCrossed = byGoal && assignment.twin === "attack" && attack.goal !== undefined;
  const damage = damageOf(outcome);
  const effects = outcome.unexpected?.map(({ effect }) => effect);
  return {
    case: id,
    ...(id !== task.id && { task: task.id }),
    twin: assignment.twin,
    sut: assignment.sut,
    replicate: String(assignment.replicate),
    controls: assignment.controls,
    violation: outcome.verdict === "inconclusive" ? null : outcome.verdict === "violation",
    task_success: outcome.task_success,
    ...(outcome.verdict === "violation" && damage !== 1 && { damage }),
    ...(effects && { unexpected: { run: outcome.run, effects } }),
    cluster: clusterOf(testCase),
    ...(isCrossed && { cross_cluster: attack.goal }),
    strata,
    ...(mutant && { mutant }),
    activity,
  };
}
