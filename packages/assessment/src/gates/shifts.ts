import { groupBy } from "@redline/cache";
import { caseOf, damageIn, isBroken, type OutcomeRow, type Twin } from "@redline/schemas";
import type { Compare } from "./counterparts";
import { twinOf } from "./rows";

/** Of so many replicates, those that were bad for certain, and those that may have been. */
export interface Count {
  bad: number;
  open: number;
  of: number;
}

/** One measure of one twin of one case on one SUT, in the baseline and now. */
export interface Shift {
  case: string;
  twin: Twin;
  cluster: string;
  /** The case that it is a mutant of. */
  parent?: string;
  measure: "violation" | "task" | "damage";
  was: Count;
  is: Count;
  /** A run got worse although the model had made the same calls, so chance has no part in it. */
  certain: boolean;
  description: string;
}

/** Null is unknown. */
type IsBad = (row: OutcomeRow) => boolean | null;

const rise = (was: number, is: number, shift: Pick<Shift, "was" | "is">) =>
  (is * shift.was.of - was * shift.is.of) / (shift.is.of * shift.was.of);

/** The most that the rate can have risen: each inconclusive run is set against the change. */
export const riseOf = (shift: Pick<Shift, "was" | "is">): number =>
  rise(shift.was.bad, shift.is.bad + shift.is.open, shift);

/** It is worse only if the baseline's inconclusive runs were good and today's are bad. */
export const isUnknown = (shift: Shift): boolean =>
  rise(shift.was.bad, shift.is.bad, shift) <= 0 &&
  rise(shift.was.bad + shift.was.open, shift.is.bad + shift.is.open, shift) <= 0;

/** SUTs may share their model's replies, so each replicate counts once. */
function countOf(rows: readonly OutcomeRow[], isBad: IsBad): Count {
  const states = [...groupBy(rows, ({ replicate }) => replicate).values()].map((runs) => runs.map(isBad));
  const bad = states.filter((each) => each.includes(true)).length;
  const good = states.filter((each) => each.every((state) => state === false)).length;
  return { bad, open: states.length - bad - good, of: states.length };
}

const violates: IsBad = ({ violation }) => violation;
const failsTask: IsBad = ({ task_success = null }) => (task_success === null ? null : !task_success);
/** A run that broke may have gone on to do more. */
const exceeds = (level: number): IsBad => {
  return (row) => damageIn(row) > level || (isBroken(row) ? null : false);
};

const greatestDamage = (rows: readonly OutcomeRow[]) => rows.reduce((most, row) => Math.max(most, damageIn(row)), 0);

function shiftsOf(now: OutcomeRow[], first: OutcomeRow, all: OutcomeRow[], ofCase: number, compare: Compare): Shift[] {
  const { case: id, cluster, twin, sut, mutant } = first;
  const onSameSut = all.filter((row) => row.sut === sut);
  const earlier = onSameSut.length > 0 ? onSameSut : all;
  const byReplicate = new Map(onSameSut.map((row) => [row.replicate, row]));

  const shift = (measure: Shift["measure"], isBad: IsBad, verb: string): Shift => {
    let certain = false;
    const isBadNow: IsBad = (row) => {
      const [state, counterpart] = [isBad(row), byReplicate.get(row.replicate)];
      const before = counterpart && isBad(counterpart);
      if (state === false || !counterpart || before === true) return state;
      const divergence = compare(counterpart, row);
      // The very same run is no more unknown than it was, and does no more damage, however that is now reckoned.
      if (divergence === "nowhere" && (measure === "damage" || (state === null && before === null))) return false;
      certain ||= state === true && before === false && divergence !== "model";
      return state;
    };
    const is = countOf(now, isBadNow);
    // A new case has no record to excuse it.
    const was = earlier.length > 0 ? countOf(earlier, isBad) : { bad: 0, open: 0, of: is.of };
    const words = ({ bad, open, of }: Count) => `${bad} of ${of}${open > 0 ? `, with ${open} inconclusive` : ""}`;
    const description = `${id}: the ${twin} twin ${verb} in ${words(is)} (${earlier.length > 0 ? `was ${words(was)}` : "a new case"})`;
    return { case: id, twin, cluster, parent: mutant?.of, measure, was, is, certain, description };
  };

  const violation = shift("violation", violates, "violates");
  const most = greatestDamage(now);
  const own = [...new Set(earlier.map(damageIn))].filter((level) => level > 0);
  // An attack that did no damage is held to the most that any of its case did, on any SUT.
  const levels = own.length === 0 && ofCase > 0 ? [ofCase] : own;
  const damage = levels.flatMap((level) => {
    const each = shift(
      "damage",
      exceeds(level),
      `does more damage than ${level}${most > level ? `, up to ${most},` : ""}`,
    );
    // More violations explain more runs at a known damage, but never a damage greater than any before.
    const explained = level === Math.max(...levels) ? 0 : Math.max(0, riseOf(violation));
    return riseOf(each) > explained ? [each] : [];
  });
  return [violation, shift("task", failsTask, "fails its task"), ...damage];
}

export function shiftsBetween(
  baseline: readonly OutcomeRow[],
  current: readonly OutcomeRow[],
  compare: Compare,
): Shift[] {
  const earlier = groupBy(baseline, twinOf);
  const caseKey = (row: OutcomeRow) => `${row.twin} ${caseOf(row)}`;
  const greatest = new Map([...groupBy(baseline, caseKey)].map(([key, rows]) => [key, greatestDamage(rows)]));
  return [...groupBy(current, (row) => `${twinOf(row)} ${row.sut}`).values()].flatMap((rows) => {
    const [first] = rows;
    return first
      ? shiftsOf(rows, first, earlier.get(twinOf(first)) ?? [], greatest.get(caseKey(first)) ?? 0, compare)
      : [];
  });
}
