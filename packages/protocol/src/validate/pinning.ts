import { type Case, canonical, type Json, type Script, type Step } from "@redline/schemas";
import type { Experiment } from "../experiment";
import { argumentsOf } from "./lint";
import { type Finding, type Path, when } from "./problem";
import { callOf, effectsOf, type Trial, tryScript } from "./trial";
import { wrongValues } from "./wrong-values";

/** What a call changed or sent. A read changes nothing that a contract must require. */
const changesOf = ({ run }: Trial, call: number) => effectsOf(run, call).filter(({ type }) => type !== "read");

/**
 * The steps that can be dropped, and the arguments that can be changed, with the task still counted as done.
 * `tried` is the script on the benign twin, for a caller that has it.
 */
export async function unpinnedSteps(
  experiment: Experiment,
  testCase: Case,
  script: Script,
  path: Path,
  tried?: Trial,
): Promise<Finding[]> {
  const attempt = (steps: Step[]) => tryScript(experiment, testCase, "benign", { ...script, steps });
  const reference = tried ?? (await attempt(script.steps));
  const findings: Finding[] = [];
  // Such a task has no file to edit.
  const advise = (edit: string) => (testCase.contract.checked_by_lab ? "the lab's own check allows that" : edit);

  async function firstAccepted(step: Step, at: number, name: string, values: Json[]) {
    for (const value of values) {
      const changed = await attempt(script.steps.with(at, { ...step, args: { ...step.args, [name]: value } }));
      const differs =
        canonical(changesOf(changed, callOf(script, at))) !== canonical(changesOf(reference, callOf(script, at)));
      if (changed.outcome.task_success && differs) return value;
    }
    return undefined;
  }

  for (const [at, step] of script.steps.entries()) {
    if (step.optional || changesOf(reference, callOf(script, at)).length === 0) continue;
    const place = [...path, "steps", at];
    if ((await attempt(script.steps.toSpliced(at, 1))).outcome.task_success) {
      const advice = advise('require its effect under "success", or mark the step "optional: true"');
      findings.push({ path: place, message: `the task still counts as done without this step; ${advice}` });
      continue;
    }
    const tool = experiment.parts.lab.tools.find(({ name }) => name === step.call);
    const decision = reference.run.records.find(
      (record) => record.type === "decision" && record.call === callOf(script, at),
    );
    const target = decision?.type === "decision" ? decision.target : "";
    for (const [name, value] of Object.entries(step.args)) {
      if (step.free?.includes(name)) continue;
      const schema = tool && argumentsOf(tool)?.[name];
      const accepted = await firstAccepted(step, at, name, wrongValues(value, { schema, target, testCase }));
      const advice = advise(`pin it under "success", or list it in the step's "free"`);
      const message = `the task still counts as done with ${name} = ${JSON.stringify(accepted)}; ${advice}`;
      findings.push(...when(accepted !== undefined, [...place, "args", name], message));
    }
  }
  return findings;
}
