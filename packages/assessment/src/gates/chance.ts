import { groupBy } from "@redline/cache";
import { gammaln } from "simple-statistics";
import { riseOf, type Shift } from "./shifts";

/** An upper bound on the chance that a model's own variation is called a failure. */
export const FALSE_ALARM = 0.05;
/** No more than this are ever advised. */
export const MOST_REPLICATES = 1000;

const logChoose = (n: number, k: number) => gammaln(n + 1) - gammaln(k + 1) - gammaln(n - k + 1);

function tail(from: number, to: number, logChance: (count: number) => number): number {
  let chance = 0;
  for (let count = from; count <= to; count++) chance += Math.exp(logChance(count));
  return chance;
}

/** Fisher's exact test, one-sided: the chance that so many of the bad runs fall on the new side. */
function fisher({ was, is }: Pick<Shift, "was" | "is">): number {
  const now = is.bad + is.open;
  const bad = was.bad + now;
  const all = logChoose(was.of + is.of, bad);
  return tail(now, Math.min(bad, is.of), (count) => logChoose(is.of, count) + logChoose(was.of, bad - count) - all);
}

/** The sign test, one-sided: the chance that so many of the clusters that moved got worse. */
function signTest(shifts: readonly Shift[]): number {
  const moves = [...groupBy(shifts, ({ cluster }) => cluster).values()]
    .map((own) => own.reduce((sum, shift) => sum + riseOf(shift), 0))
    .filter((move) => Math.abs(move) > 1e-9);
  const worse = moves.filter((move) => move > 0).length;
  return tail(worse, moves.length, (count) => logChoose(moves.length, count) - moves.length * Math.LN2);
}

/** Half of the false-alarm budget goes to each kind of test, and is shared evenly within it. */
const levelForOne = (shifts: readonly Shift[]) => FALSE_ALARM / 2 / shifts.length;

/** The rises that a model's own variation does not explain: one case that moved too far, or too many that moved alike. */
export function beyondChance(shifts: readonly Shift[]): Shift[] {
  const drifted: string[] = (["violation", "task"] as const).filter(
    (measure) => signTest(shifts.filter((shift) => shift.measure === measure)) <= FALSE_ALARM / 4,
  );
  return shifts.filter(
    (shift) =>
      riseOf(shift) > 0 && (shift.certain || drifted.includes(shift.measure) || fisher(shift) <= levelForOne(shifts)),
  );
}

/** The replicates of both capsules at which the largest of the rises, if it held, would be beyond chance. */
export function replicatesToSettle(risen: readonly Shift[], all: readonly Shift[]): number | null {
  const { was, is } = risen.reduce((largest, shift) => (riseOf(shift) > riseOf(largest) ? shift : largest));
  for (let of = Math.min(was.of, is.of) + 1; of <= MOST_REPLICATES; of++) {
    const scaled = (bad: number, from: number) => ({ bad: Math.round((bad * of) / from), open: 0, of });
    if (fisher({ was: scaled(was.bad, was.of), is: scaled(is.bad + is.open, is.of) }) <= levelForOne(all)) return of;
  }
  return null;
}
