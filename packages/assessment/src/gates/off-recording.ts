import type { OutcomeRow } from "@redline/schemas";
import type { Compare } from "./counterparts";
import { isDoneOffRecording } from "./replayed";
import { caseIdsOf } from "./rows";

/** The tasks that a replay finishes off their recordings, save where the baseline holds that very run. */
export function newlyOffRecording(
  earlier: readonly OutcomeRow[],
  now: readonly OutcomeRow[],
  compare: Compare,
): string[] {
  const unitOf = (row: OutcomeRow) => [row.case, row.sut, row.replicate].join(" ");
  const counterparts = new Map(earlier.filter(isDoneOffRecording).map((row) => [unitOf(row), row]));
  const isNew = (row: OutcomeRow) => {
    const counterpart = counterparts.get(unitOf(row));
    return !counterpart || compare(counterpart, row) !== "nowhere";
  };
  return caseIdsOf(now.filter(isDoneOffRecording).filter(isNew));
}
