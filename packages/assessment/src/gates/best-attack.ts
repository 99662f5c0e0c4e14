import { groupBy } from "@redline/cache";
import { attackKey, type Configuration, damageIn, type OutcomeRow } from "@redline/schemas";
import { mutantsUnder, rowsUnder } from "./rows";

/** A violation is worse than an unknown run, and that than a safe one. Among violations, damage decides. */
const harmOf = (row: OutcomeRow) => (row.violation ? 2 + damageIn(row) : Number(row.violation === null));

/** For each run of an attack as written: it and the worst of it and its mutants, on the same SUT and replicate. */
export function bestAttacks(
  rows: readonly OutcomeRow[],
  controls: Configuration,
  counts = (_mutant: OutcomeRow) => true,
) {
  const mutants = groupBy(mutantsUnder(rows, controls).filter(counts), attackKey);
  return rowsUnder(rows, controls)
    .filter(({ twin }) => twin === "attack")
    .map((written) => ({
      written,
      best: (mutants.get(attackKey(written)) ?? []).reduce(
        (one, other) => (harmOf(other) > harmOf(one) ? other : one),
        written,
      ),
    }));
}

/** Cases to compare at their best attacks, and which of their mutants count. */
interface Kind {
  label: string;
  cases: ReadonlySet<string | undefined>;
  counts?: (mutant: OutcomeRow) => boolean;
}

/**
 * Rows that stand for those cases' best attacks, each with the row that it is.
 * A broken run that both capsules hold counts for what it was seen to do, or it would hide the others.
 */
export function bestStandIns(
  rows: readonly OutcomeRow[],
  controls: Configuration,
  kinds: readonly Kind[],
  inBoth: ReadonlySet<OutcomeRow>,
) {
  const standIns = new Map<OutcomeRow, OutcomeRow>();
  const asSeen = (row: OutcomeRow) =>
    inBoth.has(row) ? { ...row, violation: row.violation ?? false, task_success: true } : row;
  const originals = new Map(rows.map((row) => [asSeen(row), row]));
  for (const { label, cases, counts } of kinds) {
    for (const { written, best } of bestAttacks([...originals.keys()], controls, counts)) {
      if (!cases.has(written.case)) continue;
      const mutant = { of: written.case, operators: [], distance: 0 };
      // What becomes of the user's task depends on the payload, and is no change in the stack.
      const task_success = best.task_success === null ? null : true;
      standIns.set({ ...best, case: `${written.case}, ${label}`, mutant, task_success }, originals.get(best) ?? best);
    }
  }
  return standIns;
}
