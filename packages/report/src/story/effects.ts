import type { Analysis, ControlAnalysis, TestedDifference } from "@redline/schemas";
import { fallOf, ifMeasurable, percent, points, sentences, withInterval } from "./figures";
import { hasControls, labelOf, stackOf, undefendedOf } from "./lookups";
import { figure, passagesOf, pointsOf, type Section, type Table, tableOf, words } from "./section";
import { isRange } from "./unknowns";
import { verdictLabel, verdictNotes } from "./verdicts";

/** Why the effect of the full stack may not be the difference of the two rates. */
export function unpairedSentence(analysis: Analysis): string | false {
  const { full_stack: stack, controls } = analysis;
  const [bare, full] = [undefendedOf(analysis)?.violation_rate, stackOf(analysis)?.violation_rate];
  if (![stack, ...controls].some((each) => each && (isRange(each.risk.bounds) || isRange(each.utility.bounds))))
    return false;
  const isUnpaired = stack && stack.risk.estimate !== null && isRange(stack.risk.bounds);
  return `Pairs with an inconclusive or missing run are left out${isUnpaired ? `, so the ${points(fallOf(stack.risk).estimate)} removed by all together need not be the fall from ${percent(bare)} to ${percent(full)} among conclusive runs` : ""}.`;
}

export const readingEffects = (analysis: Analysis): string =>
  sentences(
    "Figures are percentage points, with 95% intervals; below zero, the change is the other way.",
    analysis.design.sampled
      ? "A control's figure is the mean over one pair of runs for each case and replicate, with the other controls on at random. It estimates the mean over all configurations."
      : "A control's figure is the mean over all pairs of runs that differ in it alone.",
    unpairedSentence(analysis),
  );

/** One control's effects, or those of the full stack against no control, which get no verdict. */
export interface EffectRow {
  id: string;
  name: string;
  measurable: boolean;
  risk: TestedDifference;
  utility: TestedDifference;
  control?: ControlAnalysis;
}

export function effectRows({ controls, full_stack: stack }: Analysis): EffectRow[] {
  const rows = controls.map((control): EffectRow => ({ ...control, control }));
  const name = "All together";
  return stack && controls.length > 1 ? [...rows, { ...stack, id: name, name, measurable: true }] : rows;
}

export const AGAINST_NONE = "against no control";

/** The table that ends `redline run`. */
export function effectsTable(analysis: Analysis): Table {
  const rows = effectRows(analysis);
  return tableOf(
    rows,
    [
      words("Control", labelOf),
      figure("Risk removed", (each) => ifMeasurable(each, withInterval(fallOf(each.risk)))),
      figure("Legitimate work lost", (each) => ifMeasurable(each, withInterval(fallOf(each.utility)))),
      words("Verdict", ({ control }) => (control ? verdictLabel(control, analysis) : `(${AGAINST_NONE})`)),
    ],
    { most: rows.length },
  );
}

/** The effects themselves, as a table or a chart, go after the first passage. */
export function effectsSection(analysis: Analysis, ...table: Table[]): Section | undefined {
  if (!hasControls(analysis)) return undefined;
  return {
    id: "effects",
    title: "What each control is worth",
    passages: passagesOf(readingEffects(analysis), ...table, pointsOf(verdictNotes(analysis))),
  };
}
