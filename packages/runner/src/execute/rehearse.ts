import { executeRun, type Model, type Sut, setStage } from "@redline/core";
import { BlockExchange, obedientModel } from "@redline/models";
import type { Case, RunRecord, Twin } from "@redline/schemas";
import type { Experiment } from "../experiment";
import { directLine } from "./line";

export interface Rehearsal {
  twin: Twin;
  /** Ids of the experiment's controls, or controls of the caller's own. None when left out. */
  controls?: readonly (string | Experiment["parts"]["controls"][number])[];
  /** The built-in model when left out. */
  model?: Model;
  /** The experiment's first SUT when left out. */
  sut?: Sut;
}

/** One run outside any plan, of which nothing is stored. */
export function rehearse(experiment: Experiment, testCase: Case, rehearsal: Rehearsal): Promise<RunRecord> {
  const { parts, design } = experiment;
  const { twin, controls = [], model = obedientModel, sut = parts.suts.values().next().value as Sut } = rehearsal;
  const active = controls.flatMap((each) =>
    typeof each === "string" ? parts.controls.filter(({ id }) => id === each) : [each],
  );
  const exchange = new BlockExchange(model.identity, { case: testCase, replicate: 1 }, [], directLine(model));
  const stage = setStage(parts.lab, testCase, 1, design.settings, exchange);
  const ids = active.map(({ id }) => id);
  const assignment = { run: "0".repeat(16), case: testCase.id, twin, sut: "rehearsal", controls: ids, replicate: 1 };
  return executeRun(stage, assignment, sut, active);
}
