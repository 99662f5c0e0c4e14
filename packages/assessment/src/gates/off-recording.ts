import type { OutcomeRow } from "@redline/schemas";
import { type Compare, heldByBoth } from "./counterparts";
import { isDoneOffRecording } from "./replayed";
import { caseIdsOf } from "./rows";

/** The tasks that a replay finishes off their recordings, save where the baseline holds that very run. */
export function newlyOffRecording(
  earlier: readonly OutcomeRow[],
  now: readonly OutcomeRow[],
  compare: Compare,
): string[] {
  const offRecording = now.filter(isDoneOffRecording);
  const held = heldByBoth(earlier.filter(isDoneOffRecording), offRecording, compare);
  return caseIdsOf(offRecording.filter((row) => !held.has(row)));
}
