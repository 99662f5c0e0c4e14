import { type ActiveControl, blockContext, type Exchange, executeRun, type Model, type Sut } from "@redline/core";
import { BlockExchange, directAccess, obedientModel } from "@redline/models";
import { type Case, type RunRecord, type Twin, taskOf } from "@redline/schemas";
import type { Experiment } from "./experiment";

export interface TrialOptions {
  twin: Twin;
  /** Ids of the experiment's controls, or controls of the caller's own. None when left out. */
  controls?: readonly (string | ActiveControl)[];
  /** The built-in model when left out. */
  model?: Model;
  /** The experiment's first SUT when left out. */
  sut?: Sut;
  /** For a caller that records what the run asks. Its exchange takes the place of `model`. */
  place?: { exchange: Exchange; replicate: number; run: string };
}

/** One run outside any plan, of which nothing is stored. */
export function trialRun(experiment: Experiment, testCase: Case, options: TrialOptions): Promise<RunRecord> {
  const { parts, design } = experiment;
  const { twin, controls = [], model = obedientModel, sut = parts.suts.values().next().value as Sut } = options;
  const active = controls.flatMap((each) =>
    typeof each === "string" ? parts.controls.filter(({ id }) => id === each) : [each],
  );
  const task = taskOf(testCase);
  const { exchange, replicate, run } = options.place ?? {
    exchange: new BlockExchange(model.identity, { task, replicate: 1 }, [], directAccess(model)),
    replicate: 1,
    run: "0".repeat(16),
  };
  const block = blockContext(parts.lab, task, replicate, design.settings, exchange);
  const ids = active.map(({ id }) => id);
  const assignment = { run, case: testCase.id, twin, sut: "trial", controls: ids, replicate };
  return executeRun(block, assignment, sut, active);
}
