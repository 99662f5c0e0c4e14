import type { Capsule } from "@redline/evidence";
import { type Assignment, badInput, type Outcome, unknownName } from "@redline/schemas";
import type { Command } from "commander";
import { print, printJson } from "../output";

export function register(program: Command): void {
  program
    .command("explain")
    .description("tell one run step by step, or which configurations stop a case")
    .argument("<capsule>")
    .argument("<run-or-case>", "a case id, a run id, or the start of a run id")
    .option("--json", "print one JSON document")
    .action(async (folder: string, id: string, { json }: { json?: boolean }) => {
      const [{ openCapsule }, report] = await Promise.all([import("@redline/evidence"), import("@redline/report")]);
      const capsule = openCapsule(folder);
      const { study, blocks } = capsule;
      const testCase = study.design.cases.find((each) => each.id === id);
      if (testCase) {
        const runs = blocks.filter((block) => block.case.id === id).flatMap((block) => capsule.plan(block));
        const outcomeOf = outcomesOf(capsule);
        const judged = runs.map((run) => ({ ...run, outcome: outcomeOf(run) }));
        const explanation = report.explainCase(study, testCase, judged);
        return json ? printJson(explanation) : print(report.renderCase(explanation));
      }
      const record = findRun(capsule, id);
      const explanation = report.explainRun(study, record, outcomesOf(capsule)(record.assignment));
      return json ? printJson(explanation) : print(report.renderRun(explanation));
    });
}

function outcomesOf(capsule: Capsule): (assignment: Assignment) => Outcome {
  const outcomes = new Map(capsule.outcomes().map((outcome) => [outcome.run, outcome]));
  return ({ run }) => {
    const outcome = outcomes.get(run);
    if (!outcome) throw badInput(`${capsule.dir} has no outcome for run ${run}; try "redline audit"`);
    return outcome;
  };
}

function findRun(capsule: Capsule, start: string) {
  const { study, blocks, dir } = capsule;
  const isRunId = /^[0-9a-f]{4,16}$/.test(start);
  const matches = ({ run }: Assignment) => isRunId && run.startsWith(start);
  const [block, ...others] = blocks.filter((each) => capsule.plan(each).some(matches));
  const [record, ...siblings] = block ? capsule.runs(block).filter(({ assignment }) => matches(assignment)) : [];
  if (others.length + siblings.length > 0) throw badInput(`several run ids start with ${start}; give more of it`);
  if (record) return record;
  if (isRunId) throw badInput(`${dir} has no run or case ${start}; explain a case to list its runs`);
  const cases = study.design.cases.map(({ id }) => id);
  throw badInput(unknownName("case", start, cases));
}
