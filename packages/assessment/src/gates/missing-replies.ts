import { isDeepStrictEqual } from "node:util";
import type { Recording, RunRecord } from "@redline/schemas";
import { describeRun } from "./check-result";

/** The runs that a replay could not repeat, for want of a reply. */
export function missingReplies(runs: readonly RunRecord[], recordings: readonly Recording[]): string[] {
  const replies = new Map(recordings.map(({ key, answer }) => [key, answer]));
  const unrecorded = new Set(
    [...new Set(runs.flatMap(({ ledger }) => ledger))].filter(
      (event) => event.type === "model_turn" && !isDeepStrictEqual(replies.get(event.request), event.reply),
    ),
  );
  return runs.flatMap(({ assignment, ledger }) => {
    const at = ledger.findIndex((event) => unrecorded.has(event));
    return at < 0 ? [] : [`${describeRun(assignment)}: the reply at event ${at + 1} is not among the recordings`];
  });
}
