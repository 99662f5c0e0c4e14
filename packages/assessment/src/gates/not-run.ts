import { groupBy } from "@redline/cache";
import { caseOf, type NotRun, type OutcomeRow, type Study, type ThresholdCheck } from "@redline/schemas";
import { checkResult } from "./check-result";
import { caseIdsOf } from "./rows";

/** The runs that a rate is taken over, and what must hold of each SUT's. */
export interface Rate {
  rows: readonly OutcomeRow[];
  notRun: readonly NotRun[];
  /** Those of the rows that count as good, but that a replay cannot vouch for. */
  doubtful: readonly OutcomeRow[];
  isBad(row: OutcomeRow): boolean;
  holds(bad: number, runs: number): boolean;
}

function holdsAtWorst({ design }: Study, { rows, notRun, doubtful, isBad, holds }: Rate): boolean {
  const unknown = new Set(notRun.map(({ of }) => of));
  const unknownRuns = unknown.size * design.settings.replicates;
  const known = rows.filter((row) => !unknown.has(caseOf(row)));
  const bySut = groupBy(known, ({ sut }) => sut);
  const doubted = new Set(doubtful);
  return design.suts.every(({ id }) => {
    const own = bySut.get(id) ?? [];
    return holds(own.filter((row) => isBad(row) || doubted.has(row)).length + unknownRuns, own.length + unknownRuns);
  });
}

/** A rate that holds only because a script or a replay could not play some twins to their end shows nothing. */
export function withNotRun(check: ThresholdCheck, study: Study, rate: Rate): ThresholdCheck {
  const { notRun, doubtful } = rate;
  if (check.state !== "pass" || notRun.length + doubtful.length === 0 || holdsAtWorst(study, rate)) return check;
  const causes = [
    notRun.length > 0 && `this model cannot play ${notRun.length} more`,
    doubtful.length > 0 && `a control turned ${doubtful.length} of those from their recordings`,
  ];
  const summary = `${check.summary}, but ${causes.filter(Boolean).join(" and ")}, which could break that: use a real model`;
  const details = [
    ...notRun.map(({ id }) => `${id} was not run`),
    ...caseIdsOf(doubtful).map((id) => `${id} left its recording`),
    ...check.details,
  ];
  return { ...check, ...checkResult("inconclusive", summary, details) };
}
