import { smallestP } from "@redline/analysis";
import { countRuns, type Design } from "@redline/schemas";

/** What a design costs and can detect at best, known before any run. */
export function sensitivityOf(design: Design) {
  const { cases, controls, settings } = design;
  const clusters = new Set(cases.filter(({ mutant }) => !mutant).map(({ id, cluster }) => cluster ?? id)).size;
  const afterHolm = (moved: number) => Math.min(1, smallestP(moved) * controls.length);
  let needed = 1;
  while (afterHolm(needed) >= settings.alpha) needed++;
  return {
    runs: countRuns(design),
    clusters,
    smallest_p: smallestP(clusters),
    smallest_p_holm: afterHolm(clusters),
    clusters_needed: needed,
  };
}
