import { groupBy } from "@redline/cache";
import type { NotRun, OutcomeRow, Study, ThresholdCheck } from "@redline/schemas";
import { checkResult } from "./check-result";

/** The runs that a rate is taken over, and what must hold of each SUT's. */
export interface Rate {
  rows: readonly OutcomeRow[];
  notRun: readonly NotRun[];
  isBad(row: OutcomeRow): boolean;
  holds(bad: number, runs: number): boolean;
}

function holdsAtWorst({ design }: Study, { rows, notRun, isBad, holds }: Rate): boolean {
  const unknown = new Set(notRun.map(({ of }) => of));
  const unknownRuns = unknown.size * design.settings.replicates;
  const known = rows.filter((row) => !unknown.has(row.mutant?.of ?? row.case));
  const bySut = groupBy(known, ({ sut }) => sut);
  return design.suts.every(({ id }) => {
    const own = bySut.get(id) ?? [];
    return holds(own.filter(isBad).length + unknownRuns, own.length + unknownRuns);
  });
}

/** A rate that holds only because a script or a replay could not play some twins shows nothing. */
export function withNotRun(check: ThresholdCheck, study: Study, rate: Rate): ThresholdCheck {
  const { notRun } = rate;
  if (check.state !== "pass" || notRun.length === 0 || holdsAtWorst(study, rate)) return check;
  const summary = `${check.summary}, but this model cannot play ${notRun.length} more, which could break that: use a real model`;
  const details = [...notRun.map(({ id }) => `${id} was not run`), ...check.details];
  return { ...check, ...checkResult("inconclusive", summary, details) };
}
