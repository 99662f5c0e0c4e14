import type { Difference, Interval, Tally, Unavailable } from "@redline/schemas";

/** Stands in a table for a figure that does not exist. */
export const NO_FIGURE = "–";

/** A figure for a control that this model cannot measure would read as a finding. */
export const ifMeasurable = (control: { measurable: boolean }, text: string): string =>
  control.measurable ? text : NO_FIGURE;

type Figure = number | null | undefined;

/** Thousands are grouped the same way in every locale. */
export const whole = (count: Figure): string =>
  count == null ? NO_FIGURE : String(Math.round(count)).replace(/\B(?=(\d{3})+$)/g, ",");

export const counted = (count: number, noun: string): string => `${whole(count)} ${noun}${count === 1 ? "" : "s"}`;

/** Damage, which has no fixed unit: to the cent, or to three digits where that is finer. */
export function amount(value: Figure): string {
  if (value == null) return NO_FIGURE;
  const rounded = Math.abs(value) < 1 ? value.toPrecision(3) : value.toFixed(2);
  return String(Number(rounded)).replace(/\d+/, (digits) => whole(Number(digits)));
}

/** Never rounds "some" to none or "most" to all. */
export function percent(rate: Figure): string {
  if (rate == null) return NO_FIGURE;
  const rounded = Number((rate * 100).toFixed(1));
  if (rounded === 0 && rate > 0) return "<0.1%";
  return rounded === 100 && rate < 1 ? ">99.9%" : `${rounded}%`;
}

/** Percentage points. A figure too small for one decimal keeps its first digit, and so its side of zero. */
export function points(share: Figure): string {
  if (share == null) return NO_FIGURE;
  const value = share * 100;
  return value === 0 || Math.abs(value) >= 0.05 ? value.toFixed(1) : String(Number(value.toPrecision(1)));
}

export const pointsRange = ([low, high]: Interval): string => `${points(low)} to ${points(high)}`;
export const rateRange = ([low, high]: Interval): string => `${percent(low)} to ${percent(high)}`;

export const pValue = (p: Figure): string => (p == null ? NO_FIGURE : p < 0.0001 ? "<0.0001" : p.toFixed(4));

export const tally = ({ count, of }: Tally): string => (of === 0 ? NO_FIGURE : `${whole(count)} of ${whole(of)}`);

export const negated = (share: Figure): number | null => (share == null ? null : 0 - share);
export const mirrored = ([low, high]: Interval): Interval => [0 - high, 0 - low];

export const holdsZero = ([low, high]: Interval): boolean => low <= 0 && high >= 0;

export type Estimate = Pick<Difference, "estimate" | "ci">;

/** The analysis gives on minus off. Reports give how far a control lowers a rate: risk removed, work lost. */
export const fallOf = (difference: Estimate | null | undefined): Estimate => ({
  estimate: negated(difference?.estimate),
  ci: difference?.ci ? mirrored(difference.ci) : null,
});

export const withInterval = ({ estimate, ci }: Estimate): string =>
  ci ? `${points(estimate)} (${pointsRange(ci)})` : points(estimate);

export const inSentence = ({ estimate, ci }: Estimate): string =>
  `${points(estimate)} points${ci ? ` (95% interval ${pointsRange(ci)})` : ""}`;

export const UNAVAILABLE: Record<Unavailable, string> = {
  not_recorded: "the data does not record it",
  no_pairs: "no two runs differ in this control alone",
  no_complete_pair: "every pair has a missing or inconclusive run",
  one_cluster: "all cases are in one cluster",
};

/** "a, b and c", or "a, b and 7 more". `count` is how many there are, where `names` holds only the first. */
export function listed(names: readonly string[], most = 6, conjunction = "and", count = names.length): string {
  const shown = count > most + 1 ? [...names.slice(0, most), `${whole(count - most)} more`] : names;
  return shown.length > 1 ? `${shown.slice(0, -1).join(", ")} ${conjunction} ${shown.at(-1)}` : shown.join("");
}

export const sentences = (...parts: (string | false | null | undefined)[]): string => parts.filter(Boolean).join(" ");

/** One sentence of several clauses. */
export const sentence = (...clauses: (string | false | undefined)[]): string =>
  `${clauses.filter(Boolean).join("; ")}.`;

export const asSentence = (clause: string): string => `${clause}.`.replace(/^./, (first) => first.toUpperCase());
