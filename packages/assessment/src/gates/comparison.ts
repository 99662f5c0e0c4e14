import { cached } from "@redline/cache";
import { type Configuration, IMPORTED, isFound, type OutcomeRow, twinsNotRun } from "@redline/schemas";
import type { Capsule } from "../capsule";
import { bestAttacks } from "./best-attack";
import { type Divergence, divergenceOf, runFinder } from "./counterparts";
import { renamesBetween, sutRenamesBetween } from "./renames";
import { allUnder, caseIdsOf, casesRunIn, mutantsUnder, rowsUnder, twinOf } from "./rows";
import { type Shift, shiftsBetween } from "./shifts";

export interface Comparison {
  /** Each capsule's rows for the cases as written, under today's ids. */
  earlier: OutcomeRow[];
  now: OutcomeRow[];
  renames: [was: string, is: string][];
  /** The cases, mutants and SUTs that only the baseline ran. */
  missing: string[];
  /** The new cases that this model cannot play, which may be worse. */
  unplayed: string[];
  /**
   * Of those cases, of the best attack found on each, and of the other mutants that both capsules ran:
   * a new one of those shows no change in the stack.
   */
  shifts: Shift[];
}

/**
 * Two searches find different payloads, so each of these cases' best attack is set against its best in the other
 * capsule. Gives rows that stand for those, each with the row that it is.
 */
function bestFound(rows: readonly OutcomeRow[], controls: Configuration, cases: ReadonlySet<string | undefined>) {
  const standIns = new Map<OutcomeRow, OutcomeRow>();
  for (const { written, best } of bestAttacks(rows, controls, isFound)) {
    if (!cases.has(written.case)) continue;
    const mutant = { of: written.case, operators: [], distance: 0 };
    // What becomes of the user's task depends on the payload, and is no change in the stack.
    const task_success = best.task_success === null ? null : true;
    standIns.set({ ...best, case: `${written.case}, at the attacker's best`, mutant, task_success }, best);
  }
  return standIns;
}

export function compareCapsules(
  baseline: Capsule,
  then: Configuration,
  current: Capsule,
  deployed: Configuration,
): Comparison {
  const [was, is] = [baseline.study.design, current.study.design];
  const [renames, sutRenames] = [renamesBetween(was, is), sutRenamesBetween(was, is)];
  const renamed = (id: string) => renames.get(id) ?? id;
  const asToday = ({ mutant, ...row }: OutcomeRow): OutcomeRow => ({
    ...row,
    case: mutant ? row.case.replace(mutant.of, renamed) : renamed(row.case),
    task: row.task && renamed(row.task),
    sut: sutRenames.get(row.sut) ?? row.sut,
    ...(mutant && { mutant: { ...mutant, of: renamed(mutant.of) } }),
  });
  const sealed = allUnder(baseline.rows(), then);
  const asSealed = new Map(sealed.map((row) => [asToday(row), row]));
  const [earlier, now] = [rowsUnder([...asSealed.keys()], then), rowsUnder(current.rows(), deployed)];
  const earlierMutants = mutantsUnder([...asSealed.keys()], then).filter((row) => !isFound(row));
  const known = new Set(earlierMutants.map(twinOf));
  const mutants = mutantsUnder(current.rows(), deployed).filter((row) => !isFound(row) && known.has(twinOf(row)));
  const searched = new Set([...asSealed.keys(), ...current.rows()].filter(isFound).map(({ mutant }) => mutant?.of));
  const [earlierBest, best] = [
    bestFound([...asSealed.keys()], then, searched),
    bestFound(current.rows(), deployed, searched),
  ];
  for (const [standIn, row] of earlierBest) asSealed.set(standIn, asSealed.get(row) ?? row);

  const twinsRun = new Set([...now, ...mutants].map(twinOf));
  const notRun = (rows: OutcomeRow[]) => rows.filter((row) => !twinsRun.has(twinOf(row)));
  // An edited case may have fewer mutants by itself.
  const hasFewerTries = (is.settings.mutations?.tries ?? 0) < (was.settings.mutations?.tries ?? 0);
  const sutsRun = new Set(is.suts.map(({ id }) => id));
  const missing = [
    ...casesRunIn(notRun(earlier)),
    ...caseIdsOf(notRun(earlierMutants).filter(({ mutant }) => hasFewerTries || mutant?.operators.includes(IMPORTED))),
    ...new Set(earlier.flatMap(({ sut }) => (sutsRun.has(sut) ? [] : `SUT ${sut}`))),
  ];
  const inBaseline = new Set(was.tasks.flatMap(({ attacks }) => attacks.map(({ id }) => renamed(id))));
  const unplayed = twinsNotRun(current.study, "attack").flatMap(({ id, of }) =>
    id === of && !inBaseline.has(id) ? id : [],
  );

  const [earlierRun, currentRun] = [runFinder(baseline), runFinder(current)];
  const divergences = new Map<OutcomeRow, Divergence>();
  const shifts = shiftsBetween(
    [...earlier, ...earlierMutants, ...earlierBest.keys()],
    [...now, ...mutants, ...best.keys()],
    (counterpart, row) =>
      cached(divergences, row, () => {
        const [before, after] = [
          earlierRun(asSealed.get(counterpart) ?? counterpart),
          currentRun(best.get(row) ?? row),
        ];
        return before && after ? divergenceOf(before, after) : "model";
      }),
  );
  return { earlier, now, renames: [...renames, ...sutRenames], missing, unplayed, shifts };
}
