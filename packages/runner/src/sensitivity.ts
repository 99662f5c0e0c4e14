import { smallestP } from "@redline/analysis";
import type { Design } from "@redline/schemas";

/** What a design can detect at best, known before any run. */
export function sensitivityOf({ cases, controls, settings }: Design) {
  const clusters = new Set(cases.filter(({ mutant }) => !mutant).map(({ id, cluster }) => cluster ?? id)).size;
  const afterHolm = (moved: number) => Math.min(1, smallestP(moved) * controls.length);
  let needed = 1;
  while (afterHolm(needed) >= settings.alpha) needed++;
  return { clusters, smallest_p: smallestP(clusters), smallest_p_holm: afterHolm(clusters), clusters_needed: needed };
}
