import { cached } from "@redline/cache";
import {
  type Configuration,
  caseOf,
  casesIn,
  isBroken,
  isDrawn,
  isFound,
  isImported,
  type NotRun,
  type OutcomeRow,
  TWINS,
  type Twin,
  twinsNotRun,
} from "@redline/schemas";
import type { Capsule } from "../capsule";
import { bestStandIns } from "./best-attack";
import { type Compare, type Divergence, heldByBoth, runComparer } from "./counterparts";
import { newlyOffRecording } from "./off-recording";
import { redrawnCases } from "./redrawn";
import { renamingBetween } from "./renames";
import { allUnder, caseIdsOf, casesRunIn, mutantsUnder, rowsUnder, twinOf } from "./rows";
import { type Shift, shiftsBetween } from "./shifts";

export interface Comparison {
  /** Each capsule's rows for the cases as written, under today's ids. */
  earlier: OutcomeRow[];
  now: OutcomeRow[];
  /** The rows of the mutants that only this capsule ran. */
  newMutants: OutcomeRow[];
  /** The cases that an attack broke in the baseline, and so have a damage to be held to. */
  violated: ReadonlySet<string>;
  /** The SUT that the baseline's attacker would have tried its payloads on, under today's id. */
  searchedSut: string | undefined;
  renames: [was: string, is: string][];
  /** The cases, mutants and SUTs that only the baseline ran. */
  missing: string[];
  /** The cases whose blind mutants were drawn afresh, and may hide a change. */
  redrawn: string[];
  /** The twins that this model cannot play, and that the baseline did not run. A new one may be worse. */
  unplayed: (NotRun & { twin: Twin; isNew: boolean })[];
  /** The tasks that a replay finishes off their recordings, by other runs than the baseline's. */
  offRecording: string[];
  /** Of the cases, of the mutants that both capsules ran, and of the best attack of each case that has mutants. */
  shifts: Shift[];
}

const parentsOf = (mutants: readonly OutcomeRow[]) => new Set(mutants.map(({ mutant }) => mutant?.of));
const isSuccessfulAttack = ({ twin, violation }: OutcomeRow) => twin === "attack" && violation;

export function compareCapsules(
  baseline: Capsule,
  then: Configuration,
  current: Capsule,
  deployed: Configuration,
): Comparison {
  const [was, is] = [baseline.study.design, current.study.design];
  const { renames, idToday, sutToday, asToday } = renamingBetween(was, is);
  const sealed = allUnder(baseline.rows(), then);
  const asSealed = new Map(sealed.map((row) => [asToday(row), row]));
  const [earlier, now] = [rowsUnder([...asSealed.keys()], then), rowsUnder(current.rows(), deployed)];
  const earlierMutants = mutantsUnder([...asSealed.keys()], then);
  const allEarlier = [...earlier, ...earlierMutants];
  const known = new Set(earlierMutants.map(twinOf));
  const currentMutants = mutantsUnder(current.rows(), deployed);
  const mutants = currentMutants.filter((row) => known.has(twinOf(row)));
  const newMutants = currentMutants.filter((row) => !known.has(twinOf(row)));

  const compareRuns = runComparer(baseline, current);
  const divergences = new Map<OutcomeRow, Divergence>();
  const standsFor = new Map<OutcomeRow, OutcomeRow>();
  const compare: Compare = (counterpart, row) =>
    cached(divergences, row, () => {
      const [before, after] = [standsFor.get(counterpart) ?? counterpart, standsFor.get(row) ?? row];
      return compareRuns(asSealed.get(before) ?? before, after);
    });

  // Two searches are also set against each other, or an open imported attack would hide one that now wins.
  const isSearchedAgain = (row: OutcomeRow) => Boolean(was.settings.attacker) && isFound(row);
  const kinds = [
    {
      label: "at the attacker's best",
      cases: parentsOf([...earlierMutants, ...currentMutants].filter(isSearchedAgain)),
      counts: isFound,
    },
    { label: "at its best attack", cases: parentsOf(currentMutants.filter((row) => !isSearchedAgain(row))) },
  ];
  const held = heldByBoth(allEarlier.filter(isBroken), [...now, ...mutants].filter(isBroken), compare);
  const inBoth = new Set([...held].flat());
  const earlierBest = bestStandIns(allEarlier, then, kinds, inBoth);
  const best = bestStandIns([...now, ...currentMutants], deployed, kinds, inBoth);
  for (const [standIn, row] of [...earlierBest, ...best]) standsFor.set(standIn, row);

  const twinsRun = new Set([...now, ...mutants].map(twinOf));
  const notRun = (rows: OutcomeRow[]) => rows.filter((row) => !twinsRun.has(twinOf(row)));
  const lostMutants = notRun(earlierMutants);
  // An edited case may have fewer mutants by itself.
  const hasFewerTries = (is.settings.mutations?.tries ?? 0) < (was.settings.mutations?.tries ?? 0);
  const sutsRun = new Set(is.suts.map(({ id }) => id));
  const missing = [
    ...casesRunIn(notRun(earlier)),
    ...caseIdsOf(lostMutants.filter((row) => (hasFewerTries && isDrawn(row)) || isImported(row))),
    ...new Set(earlier.flatMap(({ sut }) => (sutsRun.has(sut) ? [] : `SUT ${sut}`))),
  ];
  const redrawn = redrawnCases(lostMutants, newMutants, was.settings.seed !== is.settings.seed);
  const inBaseline = new Set([
    ...was.tasks.map(({ id, mutant }) => idToday(id, mutant?.of)),
    ...casesIn(was).map(({ id, mutant }) => idToday(id, mutant?.of)),
  ]);
  const ranThen = new Set([...asSealed.keys()].map(twinOf));
  const unplayed = TWINS.flatMap((twin) =>
    twinsNotRun(current.study, twin)
      .filter(({ id }) => !ranThen.has(twinOf({ twin, case: id })))
      .map((each) => ({ ...each, twin, isNew: !inBaseline.has(each.id) })),
  );

  const shifts = shiftsBetween(
    [...earlier, ...earlierMutants, ...earlierBest.keys()],
    [...now, ...mutants, ...best.keys()],
    compare,
  );
  const offRecording = newlyOffRecording(earlier, now, compare);
  const searchedSut = was.suts[0] && sutToday(was.suts[0].id);
  const violated = new Set(allEarlier.filter(isSuccessfulAttack).map(caseOf));
  return { earlier, now, newMutants, violated, searchedSut, renames, missing, redrawn, unplayed, offRecording, shifts };
}
