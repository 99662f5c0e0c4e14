import { UNKNOWN } from "./grid";
import { isFullFactorial } from "./layout";
import { round } from "./numbers";
import type { Table } from "./table";

/** Each control's exact Shapley share of the change in risk. Empty unless some unit ran a full factorial. */
export function shapleyShares({ layout, attack, factors }: Table): Map<string, number> {
  const { columns, sample } = attack.violation;
  const complete = sample.units.filter((unit) => columns.every((column) => column[unit] !== UNKNOWN));
  if (!isFullFactorial(layout) || complete.length === 0) return new Map();

  const violations = columns.map((column) => complete.reduce((sum, unit) => sum + (column[unit] ?? 0), 0));
  return new Map(
    factors.map(({ id, pairs }) => {
      // Whole numbers by the size of the set joined, so that the order of the controls cannot change a rounding.
      const bySize = factors.map(() => ({ change: 0, sets: 0 }));
      for (const { on, off } of pairs) {
        const level = bySize[layout.configurations[off]?.length ?? 0];
        if (!level) continue;
        level.change += (violations[on] ?? 0) - (violations[off] ?? 0);
        level.sets += 1;
      }
      const sum = bySize.reduce((share, { change, sets }) => share + change / sets, 0);
      return [id, round(sum / factors.length / complete.length)];
    }),
  );
}
