import type { ConfirmatoryDifference, TestedDifference } from "@redline/schemas";
import { roundP } from "./numbers";

/** Holm's adjustment of one p within its family, which includes it. What could not be tested is no member. */
export function holm(p: number, family: readonly (number | null)[]): number {
  const ascending = family.filter((each) => each !== null).sort((a, b) => a - b);
  const steps = ascending.filter((each) => each <= p).map((each, rank) => each * (ascending.length - rank));
  return roundP(Math.max(...steps));
}

export function confirm(
  effect: TestedDifference,
  family: readonly TestedDifference[],
  alpha: number,
): ConfirmatoryDifference {
  const adjusted =
    effect.p === null
      ? null
      : holm(
          effect.p,
          family.map(({ p }) => p),
        );
  const [least, greatest] = effect.bounds ?? [0, 0];
  const significant = adjusted !== null && adjusted < alpha && (greatest < 0 || least > 0);
  return { ...effect, p_holm: adjusted, significant };
}
