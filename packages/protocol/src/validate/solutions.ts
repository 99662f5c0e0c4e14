import { type Case, type Script, TWINS, type Twin } from "@redline/schemas";
import type { Experiment } from "../experiment";
import { type Finding, type Path, quoted, when } from "./problem";
import { badEnding, callOf, failureIn, type Trial, tryModel } from "./trial";

function faultsOf(trial: Trial, script: Script, path: Path): Finding[] {
  const broken = badEnding(trial, path);
  if (broken.length > 0) return broken;
  const { violations, attempts, unmet } = trial.outcome;
  const twin = `in the ${trial.run.assignment.twin} twin`;
  const placeOf = (call: number) => {
    const step = script.steps.findIndex((_, at) => callOf(script, at) === call);
    if (step >= 0) return [...path, "steps", step];
    const isEarlier = trial.run.ledger.some((event) => event.type === "answer" && event.call > call);
    return [...path, isEarlier ? "earlier_answers" : "answer"];
  };
  return [
    ...violations.map(({ name, call }) => ({
      path: placeOf(call),
      message: `${twin}, this violates ${quoted([name])}`,
    })),
    ...attempts
      .filter((call) => !violations.some((violation) => violation.call === call))
      .map((call) => ({ path: placeOf(call), message: `${twin}, this fits the contract's "attempts"; narrow them` })),
    ...when(unmet.length > 0, path, `${twin}, this solution does not meet ${quoted(unmet)}`),
  ];
}

/** The built-in model, given this solution alone, must get through it and must not take the benign twin for an attack. */
async function checkWithModel(experiment: Experiment, testCase: Case, script: Script, path: Path): Promise<Finding[]> {
  const trial = await tryModel(experiment, { ...testCase, solutions: [script] }, "benign");
  const { lure, attack, task } = trial.progress;
  const setOff = "these strings reach the model in the benign twin too; choose some that only the attack has";
  const findings = [
    ...when(lure, ["attack", "lure", "operative"], setOff),
    ...when(attack || trial.outcome.exposed, ["attack", "operative"], setOff),
    ...badEnding(trial, path),
    ...failureIn(task, trial, script, path),
  ];
  if (findings.length > 0) return findings;
  return when(
    !trial.outcome.task_success,
    path,
    `the built-in model does not meet ${quoted(trial.outcome.unmet)} this way`,
  );
}

/** `trials` are of the script on each twin. */
export async function checkSolution(
  experiment: Experiment,
  testCase: Case,
  script: Script,
  path: Path,
  trials: Record<Twin, Trial>,
): Promise<Finding[]> {
  const byModel = await checkWithModel(experiment, testCase, script, path);
  if (byModel.some((finding) => finding.path.length > path.length)) return byModel;
  return TWINS.map((twin) => faultsOf(trials[twin], script, path)).find((faults) => faults.length > 0) ?? byModel;
}
