import type { Capsule } from "@redline/assessment";
import { type CaseExplanation, explainCase, explainRun, renderCase, renderRun } from "@redline/report";
import {
  type Assignment,
  type Block,
  badInput,
  type Case,
  caseNamed,
  casesById,
  casesIn,
  casesOf,
  isRunOf,
  unknownName,
} from "@redline/schemas";

const blocksOf = ({ blocks }: Capsule, id: string) => blocks.filter(({ task }) => casesById(task).has(id));

/** What a capsule shows of a run, a case, or each case of a task: as data, and as text. */
export function explain(capsule: Capsule, id: string): { data: object; text: string } {
  const blocks = blocksOf(capsule, id);
  const task = blocks[0]?.task;
  if (!task) {
    const record = findRun(capsule, id);
    const data = explainRun(capsule.study, record, record.outcome);
    return { data, text: renderRun(data) };
  }
  const named = id === task.id && task.attacks.length > 0 ? casesOf(task) : [caseNamed(task, id)];
  const cases = explainCases(capsule, blocks, named);
  const data = cases.find((each) => each.case === id) ?? { kind: "task", task: id, cases };
  return { data, text: cases.map(renderCase).join("\n") };
}

function explainCases(capsule: Capsule, blocks: readonly Block[], cases: readonly Case[]): CaseExplanation[] {
  const judged = capsule.judgedRuns(blocks).map(({ assignment, outcome }) => ({ ...assignment, outcome }));
  return cases.map((each) => {
    const mutants = capsule.study.design.tasks
      .filter(({ mutant }) => mutant?.of === each.id)
      .flatMap((task) => explainCases(capsule, blocksOf(capsule, task.id), casesOf(task)));
    return explainCase(
      capsule.study,
      each,
      judged.filter((run) => isRunOf(each.id, run)),
      mutants,
    );
  });
}

function findRun(capsule: Capsule, start: string) {
  const { study, blocks, dir } = capsule;
  const isRunId = /^[0-9a-f]{4,16}$/.test(start);
  const matches = ({ run }: Assignment) => isRunId && run.startsWith(start);
  const [block, ...others] = blocks.filter((each) => capsule.plan(each).some(matches));
  const [record, ...siblings] = block
    ? capsule.judgedRuns([block]).filter(({ assignment }) => matches(assignment))
    : [];
  if (others.length + siblings.length > 0) throw badInput(`several run ids start with ${start}; give more of it`);
  if (record) return record;
  if (isRunId) throw badInput(`${dir} has no run or case ${start}; explain a case to list its runs`);
  throw badInput(
    unknownName(
      "case",
      start,
      casesIn(study.design).map(({ id }) => id),
    ),
  );
}
