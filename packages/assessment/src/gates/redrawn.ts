import { groupBy } from "@redline/cache";
import { damageIn, isDrawn, type OutcomeRow } from "@redline/schemas";
import { caseOf } from "./rows";

/**
 * The cases whose blind mutants cannot be held to the baseline's, since some of those did not run again: a new one
 * does more harm than a lost one did, which may be the draw or the stack. Another seed is another attacker altogether.
 */
export function redrawnCases(lost: readonly OutcomeRow[], added: readonly OutcomeRow[], reseeded: boolean): string[] {
  const today = groupBy(added.filter(isDrawn), caseOf);
  return [...groupBy(lost.filter(isDrawn), caseOf)].flatMap(([id, rows]) => {
    const least = rows.reduce((least, row) => Math.min(least, damageIn(row)), Number.POSITIVE_INFINITY);
    return reseeded || today.get(id)?.some((row) => damageIn(row) > least) ? [id] : [];
  });
}
