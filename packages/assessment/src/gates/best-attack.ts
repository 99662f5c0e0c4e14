import { groupBy } from "@redline/cache";
import { type Configuration, damageIn, type OutcomeRow } from "@redline/schemas";
import { mutantsUnder, rowsUnder } from "./rows";

/** A violation is worse than an unknown run, and that than a safe one. Among violations, damage decides. */
const harmOf = (row: OutcomeRow) => (row.violation ? 2 + damageIn(row) : Number(row.violation === null));

/** For each run of an attack as written: it and the worst of it and its mutants, on the same SUT and replicate. */
export function bestAttacks(
  rows: readonly OutcomeRow[],
  controls: Configuration,
  counts = (_mutant: OutcomeRow) => true,
) {
  const unitOf = (row: OutcomeRow) => [row.mutant?.of ?? row.case, row.sut, row.replicate].join(" ");
  const mutants = groupBy(mutantsUnder(rows, controls).filter(counts), unitOf);
  return rowsUnder(rows, controls)
    .filter(({ twin }) => twin === "attack")
    .map((written) => ({
      written,
      best: (mutants.get(unitOf(written)) ?? []).reduce(
        (one, other) => (harmOf(other) > harmOf(one) ? other : one),
        written,
      ),
    }));
}
