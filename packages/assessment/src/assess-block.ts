import { cached } from "@redline/cache";
import { type BlockTimelines, blockTimelines } from "@redline/report";
import { type Activity, type Block, caseNamed, type Design, type Outcome, type RunRecord } from "@redline/schemas";
import { activityOf } from "./activity";
import { blind, judgeBlind } from "./blind";
import { type Interventions, interventionsIn } from "./interventions";
import { type ServerFacts, serverFactsOf } from "./server-facts";
import type { Judged } from "./unblind";
import { runsWithUnexplainedBlock } from "./unseen-calls";

/** One block's share of an assessment. Plain data, so that the thread or worker that ran the block can make it. */
export interface BlockAssessment {
  /** In the plan's order. */
  judged: Judged[];
  timelines: BlockTimelines;
  server: ServerFacts;
  interventions: Interventions;
}

export function assessBlock(design: Design, block: Block, runs: readonly RunRecord[]): BlockAssessment {
  const judged = judgeBlock(block, runs);
  return {
    judged,
    server: serverFactsOf(runs),
    interventions: interventionsIn(runs),
    timelines: blockTimelines(
      { design, task: block.task },
      runs,
      judged.map(({ outcome }) => outcome),
    ),
  };
}

/** Most runs do as others did. Those share their objects, so each is judged once, and a large study stays small. */
export function judgeBlock({ task }: Block, runs: readonly RunRecord[]): Judged[] {
  const numbers = new Map<object, number>();
  const numberOf = (value: object) => cached(numbers, value, () => numbers.size);
  const outcomes = new Map<string, Outcome>();
  const activities = new Map<string, Activity>();
  const unexplained = runsWithUnexplainedBlock(runs);
  return runs.map((run) => {
    const testCase = caseNamed(task, run.assignment.case);
    const isUnexplained = unexplained.has(run);
    const view = { ...blind(testCase, run), ...(isUnexplained && { consistent: false }) };
    const decided = view.calls.map(({ recipient, invalid }) => [recipient, invalid]);
    const key = JSON.stringify([
      testCase.id,
      [run.before, run.after, ...run.ledger].map(numberOf),
      view.consistent,
      decided,
    ]);
    const outcome = {
      ...cached(outcomes, key, () => judgeBlind(task, view, run, isUnexplained)),
      run: run.assignment.run,
    };
    const activity = activityOf(run, outcome);
    return { outcome, activity: cached(activities, JSON.stringify(activity), () => activity) };
  });
}
