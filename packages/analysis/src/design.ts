import { type Analysis, type ControlAnalysis, compareText } from "@redline/schemas";
import type { Unit } from "./grid";
import { isFullFactorial, runsPlanned } from "./layout";
import { total } from "./numbers";
import { smallestP } from "./sign-flip";
import type { Table } from "./table";

/** `level` is what the first control's p must fall below. */
export function describeDesign(
  { rows, layout, attack, benign }: Table,
  cases: number,
  level: number,
): Analysis["design"] {
  const units = [...attack.units, ...benign.units];
  const distinct = (key: Exclude<keyof Unit, "strata" | "centre">) => {
    const values = new Set<string>();
    for (const { [key]: value } of units) if (value !== undefined) values.add(value);
    return values;
  };
  let clustersNeeded = 2;
  while (smallestP(clustersNeeded) >= level) clustersNeeded += 1;
  return {
    runs: rows.length,
    missing_runs: total(units.map((unit) => runsPlanned(layout, unit))) - rows.length,
    cases,
    clusters: distinct("cluster").size,
    cross_clusters: distinct("cross_cluster").size || null,
    suts: [...distinct("sut")].sort(compareText),
    replicates: distinct("replicate").size,
    full_factorial: isFullFactorial(layout),
    ...(layout.sampled && { sampled: true }),
    clusters_needed: clustersNeeded,
  };
}

/** A deployed configuration next to an end of the design gives one control more than the rest. */
export function unavailableFigures(controls: readonly ControlAnalysis[]): Analysis["unavailable"] {
  const ofControls = (["solo", "leave_one_out", "if_dropped", "shapley"] as const).filter((figure) =>
    controls.some((control) => control[figure] === null),
  );
  const figures = [...ofControls, "interactions", "frontier", "smallest_sets"];
  return Object.fromEntries(figures.map((figure) => [figure, "sampled_design"]));
}
