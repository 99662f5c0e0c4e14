import { cached } from "@redline/cache";
import type { OutcomeRow } from "@redline/schemas";
import { addTo } from "./collections";

/** The cluster of each unit in a sample, numbered from 0. */
interface Grouping {
  clusterOf: Int32Array;
  size: number;
}

/** Some of a grid's units, with their clusters and, where the table has them, their cross clusters. */
export interface Sample {
  units: readonly number[];
  groupings: Grouping[];
}

/** For each unit of a grid, a sum of values and how many values went into it. */
export interface Totals {
  sums: Int32Array;
  counts: Int32Array;
}

/** `clusters` clusters that each have this sum and count. Inference cannot tell them apart. */
export interface ClusterKind {
  sum: number;
  count: number;
  clusters: number;
}

type Grouped = Pick<OutcomeRow, "cluster" | "cross_cluster">;

export const byCluster = (unit: Grouped): string => unit.cluster;
export const byCrossCluster = (unit: Grouped): string => unit.cross_cluster ?? `\0${unit.cluster}`;

export function sampleOf(all: readonly Grouped[], units: readonly number[]): Sample {
  const members = units.map((unit) => all[unit]).filter((unit) => unit !== undefined);
  const groupings = [groupingOf(members, byCluster)];
  if (members.some((unit) => unit.cross_cluster !== undefined)) {
    groupings.push(groupingOf(members, byCrossCluster));
  }
  return { units, groupings };
}

function groupingOf(units: readonly Grouped[], nameOf: (unit: Grouped) => string): Grouping {
  const numbers = new Map<string, number>();
  const clusterOf = new Int32Array(units.map((unit) => cached(numbers, nameOf(unit), () => numbers.size)));
  return { clusterOf, size: numbers.size };
}

/** For each grouping, its non-empty clusters in an order that no name and no row order can change. */
export function kindsOf(totals: Totals, { units, groupings }: Sample): ClusterKind[][] {
  return groupings.map(({ clusterOf, size }) => {
    const sums = new Int32Array(size);
    const counts = new Int32Array(size);
    for (let position = 0; position < units.length; position++) {
      const unit = units[position] ?? 0;
      const cluster = clusterOf[position] ?? 0;
      sums[cluster] = (sums[cluster] ?? 0) + (totals.sums[unit] ?? 0);
      counts[cluster] = (counts[cluster] ?? 0) + (totals.counts[unit] ?? 0);
    }
    const byCount = new Map<number, Map<number, number>>();
    counts.forEach((count, cluster) => {
      if (count > 0)
        addTo(
          cached(byCount, count, () => new Map()),
          sums[cluster] ?? 0,
        );
    });
    return [...byCount]
      .flatMap(([count, bySum]) => Array.from(bySum, ([sum, clusters]) => ({ sum, count, clusters })))
      .sort((a, b) => a.count - b.count || a.sum - b.sum);
  });
}

export const countClusters = (kinds: readonly ClusterKind[]): number =>
  kinds.reduce((sum, kind) => sum + kind.clusters, 0);

export const countValues = (kinds: readonly ClusterKind[]): number =>
  kinds.reduce((sum, kind) => sum + kind.clusters * kind.count, 0);
