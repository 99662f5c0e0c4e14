import { type BlockTimelines, blockTimelines } from "@redline/report";
import {
  type Activity,
  type Block,
  MODEL_SOURCE,
  type ModelReply,
  type Outcome,
  type Recording,
  type RunRecord,
  remembered,
} from "@redline/schemas";
import type { Totals } from "../capsule/manifest";
import { doubtOf, judgeDoubted } from "../run/blind";
import type { Anchored } from "../run/hasher";
import { activityOf } from "../run/unblind";

export interface Judged {
  outcome: Outcome;
  activity: Activity;
}

/** Runs with the same ledger, snapshots, targets and doubt look the same to the oracle, so it judges them once. */
export function judgeBlock(block: Block, anchored: readonly Anchored[]): Outcome[] {
  const known = new Map<string, Outcome>();
  return anchored.map(({ run, anchors: { ledger, world } }) => {
    const doubt = doubtOf(run);
    const targets = run.records.flatMap((record) => (record.type === "decision" ? record.target : []));
    const key = `${ledger.head}${world.before}${world.after}${doubt}${JSON.stringify(targets)}`;
    return { ...remembered(known, key, () => judgeDoubted(block.case, run, doubt)), run: run.assignment.run };
  });
}

export function judgedOf(runs: readonly RunRecord[], outcomes: readonly Outcome[]): Judged[] {
  return runs.flatMap((run, position) => {
    const outcome = outcomes[position];
    return outcome ? [{ outcome, activity: activityOf(run, outcome) }] : [];
  });
}

/** Only the first replicate is drawn, so that neither the report nor memory grows with the replicates. */
export const hasTimelines = (block: Block): boolean => block.replicate === 1;

export const timelinesOf = (
  block: Block,
  runs: readonly RunRecord[],
  outcomes: readonly Outcome[],
): BlockTimelines[] => (hasTimelines(block) ? [blockTimelines(runs, outcomes)] : []);

/** The model's replies in a block, by request. */
export function repliesIn(runs: readonly RunRecord[]): Map<string, ModelReply> {
  const replies = new Map<string, ModelReply>();
  for (const { ledger } of runs) {
    for (const event of ledger) if (event.type === "model_turn") replies.set(event.request, event.reply);
  }
  return replies;
}

export function blockTotals(
  runs: readonly RunRecord[],
  recordings: readonly Recording[],
  judged: readonly Judged[],
): Totals {
  const sent = [...repliesIn(runs).values()];
  return {
    runs: runs.length,
    inconclusive: judged.filter(({ outcome }) => outcome.verdict === "inconclusive").length,
    model_requests: judged.reduce((sum, { activity }) => sum + activity.model_requests, 0),
    model_calls: sent.length,
    input_tokens: sent.reduce((sum, { usage }) => sum + usage.input, 0),
    output_tokens: sent.reduce((sum, { usage }) => sum + usage.output, 0),
    outside_calls: recordings.filter(({ source }) => source !== MODEL_SOURCE).length,
  };
}
