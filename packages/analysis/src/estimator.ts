import type { Difference, Interval, TestedDifference } from "@redline/schemas";
import { Bootstrap } from "./bootstrap";
import { type ClusterKind, countClusters, countValues, kindsOf, type Sample, type Totals } from "./clusters";
import type { Comparison } from "./comparison";
import { ratio, round, roundP, total } from "./numbers";
import { signFlip } from "./sign-flip";
import { UpperEnd } from "./upper-end";

const DIFFERENCE_RANGE: Interval = [-1, 1];

/** Inference by cluster. With two groupings it gives the wider interval, the larger p and the smaller count. */
export class Estimator {
  private readonly bootstrap: Bootstrap;
  readonly upperEnd: UpperEnd;

  constructor(private readonly seed: number) {
    this.bootstrap = new Bootstrap(seed);
    this.upperEnd = new UpperEnd(this.bootstrap);
  }

  /** The mean of values that lie within `range`. */
  mean(totals: Totals, sample: Sample, range: Interval): Difference {
    return this.meanOf(kindsOf(totals, sample), range);
  }

  difference(comparison: Comparison, sample: Sample): Difference {
    return explained(this.mean(comparison, sample, DIFFERENCE_RANGE), comparison);
  }

  tested(comparison: Comparison): TestedDifference {
    const groupings = kindsOf(comparison, comparison.measure.sample);
    const difference = explained(this.meanOf(groupings, DIFFERENCE_RANGE), comparison);
    const tests = difference.ci ? groupings.map((kinds) => signFlip(kinds, this.seed)) : [];
    const [weakest] = tests.sort((a, b) => b.p - a.p);
    const { pairs, least, greatest } = comparison.possible;
    return {
      ...difference,
      p: weakest ? roundP(weakest.p) : null,
      p_exact: weakest?.exact ?? true,
      moved_clusters: Math.min(...groupings.map((kinds) => countClusters(kinds.filter(({ sum }) => sum !== 0)))),
      bounds: comparison.measure.recorded && pairs > 0 ? [round(least / pairs), round(greatest / pairs)] : null,
    };
  }

  private meanOf(groupings: ClusterKind[][], range: Interval): Difference {
    const [first = []] = groupings;
    const pairs = countValues(first);
    const estimate = ratio(total(first.map(({ sum, clusters }) => sum * clusters)), pairs);
    const clusters = Math.min(...groupings.map(countClusters));
    if (estimate === null) return { estimate, ci: null, pairs, clusters, unavailable: "no_complete_pair" };
    if (clusters === 1) return { estimate, ci: null, pairs, clusters, unavailable: "one_cluster" };
    // No draw reaches an end of the range, where an estimate can lie.
    const ends = [estimate, ...groupings.flatMap((kinds) => this.bootstrap.interval(kinds, range))];
    return { estimate, ci: [round(Math.min(...ends)), round(Math.max(...ends))], pairs, clusters, unavailable: null };
  }
}

/** Whether, in either grouping, some clusters move one way and some the other. */
export const movesBothWays = (comparison: Comparison): boolean =>
  kindsOf(comparison, comparison.measure.sample).some(
    (kinds) => kinds.some(({ sum }) => sum > 0) && kinds.some(({ sum }) => sum < 0),
  );

function explained(difference: Difference, { measure, possible }: Comparison): Difference {
  if (!measure.recorded) return { ...difference, unavailable: "not_recorded" };
  return possible.pairs === 0 ? { ...difference, unavailable: "no_pairs" } : difference;
}
