import type { Interaction } from "@redline/schemas";
import type { Totals } from "./clusters";
import type { Estimator } from "./estimator";
import { columnOf, type Measure, UNKNOWN } from "./grid";
import { type Pair, pairOf } from "./layout";
import type { Table } from "./table";

/** One control's pair with a second control on, and the same pair with it off. */
type Square = [withOther: Pair, withoutOther: Pair];

export function interactionsOf({ layout, attack, factors }: Table, estimator: Estimator): Interaction[] {
  return factors.flatMap((first, position) =>
    factors.slice(position + 1).flatMap((second): Interaction[] => {
      const withoutSecond = layout.without.get(second.id);
      const squares = first.pairs.flatMap((pair): Square[] => {
        const lower = pairOf(withoutSecond?.get(pair.on), withoutSecond?.get(pair.off));
        return lower ? [[pair, lower]] : [];
      });
      if (squares.length === 0) return [];
      const totals = differencesOfDifferences(attack.violation, squares);
      return [{ controls: [first.id, second.id], ...estimator.mean(totals, attack.sample, [-2, 2]) }];
    }),
  );
}

function differencesOfDifferences(measure: Measure, squares: readonly Square[]): Totals {
  const size = measure.sample.units.length;
  const sums = new Int32Array(size);
  const counts = new Int32Array(size);
  for (const [upper, lower] of squares) {
    const both = columnOf(measure, upper.on);
    const second = columnOf(measure, upper.off);
    const first = columnOf(measure, lower.on);
    const neither = columnOf(measure, lower.off);
    for (let unit = 0; unit < size; unit++) {
      const a = both[unit] ?? UNKNOWN;
      const b = second[unit] ?? UNKNOWN;
      const c = first[unit] ?? UNKNOWN;
      const d = neither[unit] ?? UNKNOWN;
      if (Math.min(a, b, c, d) === UNKNOWN) continue;
      sums[unit] = (sums[unit] ?? 0) + (a - b) - (c - d);
      counts[unit] = (counts[unit] ?? 0) + 1;
    }
  }
  return { sums, counts };
}
