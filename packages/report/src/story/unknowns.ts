import { cached } from "@redline/cache";
import { type Analysis, type ConfigurationAnalysis, configurationKey, type Interval } from "@redline/schemas";
import type { Results } from "../input";
import { asSentence, counted, percent, rateRange, sentences, whole } from "./figures";
import { isPlainAttack, stackOf, undefendedOf, withStack } from "./lookups";
import type { Point } from "./section";

export const isRange = (bounds: Interval | null): bounds is Interval => bounds !== null && bounds[0] !== bounds[1];

/** A rate over the conclusive runs alone would hide the others, so with any of those it is given as a range. */
const rateOrRange = (rate: number | null, bounds: Interval | null) =>
  rate !== null && isRange(bounds) ? rateRange(bounds) : percent(rate);

export const attacksSucceeding = (each: Pick<ConfigurationAnalysis, "violation_rate" | "violation_bounds">): string =>
  rateOrRange(each.violation_rate, each.violation_bounds);

export const tasksDone = (each: Pick<ConfigurationAnalysis, "benign_success_rate" | "benign_success_bounds">): string =>
  rateOrRange(each.benign_success_rate, each.benign_success_bounds);

/** Said first, where attack runs without an outcome bear on the headline or exceed the margin anywhere. */
export function unknownOutcomes({ analysis, rows }: Results): Point | undefined {
  if (analysis.inconclusive.rate === 1) return undefined;
  const counts = new Map<string, { runs: number; inconclusive: number }>();
  for (const row of rows) {
    if (!isPlainAttack(row)) continue;
    const count = cached(counts, configurationKey(row.controls), () => ({ runs: 0, inconclusive: 0 }));
    count.runs += 1;
    count.inconclusive += Number(row.violation === null);
  }
  const inHeadline = new Set([stackOf(analysis), undefendedOf(analysis)]);
  const unknown = [...new Set([...inHeadline, ...analysis.configurations])].flatMap((each) => {
    if (!each || !isRange(each.violation_bounds)) return [];
    const { runs = 0, inconclusive = 0 } = counts.get(configurationKey(each.controls)) ?? {};
    const matters = inHeadline.has(each) || inconclusive > runs * analysis.method.margin;
    return matters ? [inWords(analysis, each, each.violation_bounds, runs, inconclusive)] : [];
  });
  if (unknown.length === 0) return undefined;
  return {
    lead: "Some outcomes are unknown",
    text: sentences(
      ...unknown.slice(0, 2).map(asSentence),
      unknown.length > 2 && `The same goes for ${counted(unknown.length - 2, "more configuration")}.`,
      "An unknown outcome is never a safe one.",
    ),
  };
}

function inWords(analysis: Analysis, each: ConfigurationAnalysis, bounds: Interval, runs: number, broken: number) {
  const gap =
    broken > 0
      ? `${whole(broken)} of ${counted(runs, "attack run")} ended inconclusive`
      : "some attack runs are missing";
  return `${withStack(analysis, each)}, ${gap} (anywhere from ${rateRange(bounds)} of attacks succeed)`;
}

/** For rates that have no range of their own. */
export const conclusiveOnly = ({ inconclusive }: Analysis): string | false =>
  inconclusive.count > 0 && "These rates leave out the inconclusive runs, so even 0% does not show safety.";
