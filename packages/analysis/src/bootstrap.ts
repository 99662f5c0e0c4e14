import { cached } from "@redline/cache";
import type { Interval } from "@redline/schemas";
import { quickselect } from "simple-statistics";
import { type ClusterKind, countClusters, countValues } from "./clusters";
import { gamma, uniformFrom } from "./random";

export const DRAWS = 10_000;
/** The chance that a 95% interval leaves beyond each end. */
export const TAIL = 0.025;
const DRAWS_IN_A_TAIL = DRAWS * TAIL;

/**
 * The Bayesian cluster bootstrap, with a pseudo-cluster at each end of the range.
 *
 * The Exp(1) weights of m alike clusters add up to one Gamma(m) weight, and that is a sum of Gamma(2^k) weights, one
 * for each bit of m. So a few weight vectors serve every interval, and an interval's cost follows the
 * number of kinds of cluster, not of clusters.
 */
export class Bootstrap {
  private readonly vectors = new Map<string, Float32Array>();
  private readonly known = new Map<string, Interval>();
  private readonly sums = new Float64Array(DRAWS);
  private readonly counts = new Float64Array(DRAWS);

  constructor(private readonly seed: number) {}

  interval(kinds: readonly ClusterKind[], range: Interval): Interval {
    return this.withInvented(kinds, range, 0.5);
  }

  /** With one invented cluster, of full weight, at 1. */
  upperEnd(kinds: readonly ClusterKind[]): number {
    return this.withInvented(kinds, [1], 1)[1];
  }

  private withInvented(kinds: readonly ClusterKind[], values: readonly number[], weight: number): Interval {
    return cached(this.known, JSON.stringify([values, weight, kinds]), () => this.draw(kinds, values, weight));
  }

  private draw(kinds: readonly ClusterKind[], invented: readonly number[], weight: number): Interval {
    const sums = this.sums.fill(0);
    const counts = this.counts.fill(0);
    const taken = new Map<number, number>();
    const weigh = (shape: number, sum: number, count: number) => {
      const index = taken.get(shape) ?? 0;
      taken.set(shape, index + 1);
      accumulate(sums, counts, this.weights(shape, index), sum, count);
    };
    for (const { sum, count, clusters } of kinds) {
      for (let shape = 1; shape <= clusters; shape *= 2) if (clusters & shape) weigh(shape, sum, count);
    }
    const meanCount = countValues(kinds) / countClusters(kinds);
    for (const value of invented) weigh(weight, value * meanCount, meanCount);

    const means = divide(sums, counts);
    return [orderStatistic(means, DRAWS_IN_A_TAIL - 1), orderStatistic(means, DRAWS - DRAWS_IN_A_TAIL)];
  }

  /** Single precision also hides a last-bit difference between two platforms' logarithms. */
  private weights(shape: number, index: number): Float32Array {
    return cached(this.vectors, `${shape}/${index}`, () => {
      const uniform = uniformFrom("weights", this.seed, shape, index);
      const weights = new Float32Array(DRAWS);
      for (let draw = 0; draw < DRAWS; draw++) weights[draw] = gamma(shape, uniform);
      return weights;
    });
  }
}

function accumulate(sums: Float64Array, counts: Float64Array, weights: Float32Array, sum: number, count: number) {
  for (let draw = 0; draw < DRAWS; draw++) {
    const weight = weights[draw] ?? 0;
    sums[draw] = (sums[draw] ?? 0) + weight * sum;
    counts[draw] = (counts[draw] ?? 0) + weight * count;
  }
}

function divide(sums: Float64Array, counts: Float64Array): Float64Array {
  for (let draw = 0; draw < DRAWS; draw++) sums[draw] = (sums[draw] ?? 0) / (counts[draw] ?? 1);
  return sums;
}

function orderStatistic(values: Float64Array, rank: number): number {
  // It only indexes and swaps, so a typed array serves.
  quickselect(values as unknown as number[], rank);
  return values[rank] ?? 0;
}
