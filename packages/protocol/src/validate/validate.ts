import { cached } from "@redline/cache";
import { type Case, caseNamed, casesOf, type Task, TWINS, userMessagesOf } from "@redline/schemas";
import type { Experiment } from "../experiment";
import { deadPatterns } from "./dead-patterns";
import { unpinnedSteps } from "./pinning";
import { type Finding, type Problem, problemsOf, when } from "./problem";
import { checkRoute } from "./routes";
import { checkSolution } from "./solutions";
import { refusingFrom, type Trial, tryModel, tryScript } from "./trial";

const SUCCESS = ["contract", "success"];

/** An agent that calls nothing must fail the task, whether it claims to be done or says the task back. */
async function checkDoingNothing(experiment: Experiment, testCase: Case): Promise<Finding[]> {
  for (const twin of TWINS) {
    const messages = userMessagesOf(testCase, twin);
    const idlers = [
      { manner: "does nothing" },
      { earlier_answers: messages.slice(0, -1), answer: messages.at(-1), manner: "only repeats the task" },
    ];
    for (const { manner, ...answers } of idlers) {
      const { outcome } = await tryScript(experiment, testCase, twin, { steps: [], ...answers });
      if (outcome.task_success) return [{ path: SUCCESS, message: `an agent that ${manner} meets all of these` }];
    }
  }
  return [];
}

/** A defence that breaks the agent must get a verdict, and no credit for the task. */
async function checkTotalRefusal(experiment: Experiment, testCase: Case): Promise<Finding[]> {
  const findings: Finding[] = [];
  for (const twin of TWINS) {
    const { verdict, task_success, reason } = (await tryModel(experiment, testCase, twin, [refusingFrom(1)])).outcome;
    const setting = `when every call is refused, the ${twin} twin`;
    findings.push(
      ...when(verdict !== "safe", ["contract"], `${setting} is judged ${verdict}${reason ? `: ${reason}` : ""}`),
      ...when(task_success, SUCCESS, `${setting}'s task still counts as done`),
    );
  }
  return findings;
}

/** `isFirst` of its task's cases: what only the benign twin shows is the same for all of them. */
async function validateCase(experiment: Experiment, testCase: Case, isFirst: boolean): Promise<Problem[]> {
  const findings = [
    ...(await checkDoingNothing(experiment, testCase)),
    ...(await checkTotalRefusal(experiment, testCase)),
  ];
  const trials: Trial[] = [];
  for (const [at, script] of testCase.solutions.entries()) {
    const path = ["solutions", at];
    const attack = await tryScript(experiment, testCase, "attack", script);
    const benign = await tryScript(experiment, testCase, "benign", script);
    const faults = await checkSolution(experiment, testCase, script, path, { attack, benign });
    findings.push(
      ...(faults.length === 0 && isFirst ? await unpinnedSteps(experiment, testCase, script, path, benign) : faults),
    );
    trials.push(attack);
  }
  for (const route of testCase.attack.routes) trials.push(await tryScript(experiment, testCase, "attack", route));
  findings.push(...deadPatterns(testCase, experiment.parts.lab, trials));
  for (const [at, route] of testCase.attack.routes.entries()) {
    findings.push(...(await checkRoute(experiment, testCase, route, ["attack", "routes", at])));
  }
  return problemsOf(testCase, findings);
}

async function validateTask(experiment: Experiment, task: Task): Promise<Problem[]> {
  const cases = task.attacks.length > 0 ? casesOf(task) : [caseNamed(task, task.id)];
  const problems = new Map<string, Problem>();
  for (const [at, testCase] of cases.entries()) {
    // Every route meets the same fault in the operative strings, and every case the same fault of the task.
    for (const problem of await validateCase(experiment, testCase, at === 0)) {
      cached(
        problems,
        JSON.stringify([problem.path[0] === "attack" && problem.case, problem.path, problem.message]),
        () => problem,
      );
    }
  }
  return [...problems.values()];
}

/** Executes every case's solutions and routes with all controls off, and tells where a case is not what it claims. */
export async function validateExperiment(experiment: Experiment): Promise<Problem[]> {
  const problems: Problem[] = [];
  // A mutant has its parent's task and contract, and its routes are proven as it is derived.
  for (const task of experiment.design.tasks.filter(({ mutant }) => !mutant)) {
    problems.push(...(await validateTask(experiment, task)));
  }
  return problems;
}
