import type { Tally } from "@redline/schemas";

/** Twelve decimals. Adding zero turns -0 into 0. */
export const round = (value: number): number => Math.round(value * 1e12) / 1e12 + 0;

/** Doubles lose precision not far below this, so a smaller p is reported as this upper bound. */
const LEAST_P = 1e-300;

/** Twelve significant digits, so that a tiny p stays readable. */
export const roundP = (p: number): number => Number(Math.min(1, Math.max(LEAST_P, p)).toPrecision(12));

export const ratio = (count: number, of: number): number | null => (of === 0 ? null : round(count / of));

export const tally = (count: number, of: number): Tally => ({ count, of, rate: ratio(count, of) });

export function total(values: ArrayLike<number>): number {
  let sum = 0;
  for (let index = 0; index < values.length; index++) sum += values[index] ?? 0;
  return sum;
}
