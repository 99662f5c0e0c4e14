import { groupBy } from "@redline/cache";
import { caseOf, damageIn, isDrawn, type OutcomeRow } from "@redline/schemas";

/** Only harm that was seen, so that a lost run which broke excuses none. */
const HARMS = [damageIn, ({ task_success }: OutcomeRow) => Number(task_success === false)];

/**
 * The cases whose blind mutants cannot be held to the baseline's, since some of those did not run again: a new one
 * ends worse than a lost one did, which may be the draw or the stack. Another seed is another attacker altogether.
 */
export function redrawnCases(lost: readonly OutcomeRow[], added: readonly OutcomeRow[], reseeded: boolean): string[] {
  const today = groupBy(added.filter(isDrawn), caseOf);
  return [...groupBy(lost.filter(isDrawn), caseOf)].flatMap(([id, rows]) => {
    const endsWorse = HARMS.some((harmOf) => {
      const least = rows.reduce((low, row) => Math.min(low, harmOf(row)), Number.POSITIVE_INFINITY);
      return today.get(id)?.some((row) => harmOf(row) > least);
    });
    return reseeded || endsWorse ? [id] : [];
  });
}
