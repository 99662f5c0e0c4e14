import {
  type ControlAnalysis,
  compareText,
  configurationKey,
  type Design,
  digest,
  type Interval,
  lockOf,
  type ModelIdentity,
} from "@redline/schemas";
import type { ReportInput, Results } from "./input";
import { brokenMutants, warningsOf } from "./story/cautions";
import { idsOf, rankedControls, stackOf, undefendedOf } from "./story/lookups";
import { modelLine } from "./story/model";
import type { Point } from "./story/section";
import { withMutants } from "./story/still-open";
import { verdictLabel } from "./story/verdicts";

/** One side of a comparison. The label tells the user which, such as by the capsule's path. */
export type Compared = Omit<ReportInput, "title"> & { label: string };

export type ComparedControl = Pick<
  ControlAnalysis,
  "id" | "measurable" | "verdict" | "reason" | "more_clusters_needed" | "risk" | "utility" | "leave_one_out"
> & { verdict_label: string };

/** What `redline compare --json` prints. Every figure is one study's own: nothing is pooled. */
export interface Comparison {
  studies: {
    label: string;
    model: ModelIdentity | null;
    model_label: string;
    phase: string | null;
    root: string | null;
    /** The parts of its lock that are not as in the first study's. */
    lock_differences: string[];
    warnings: Point[];
    /** What else changes the meaning of its rates, such as cases that were not run. */
    notes: string[];
    undefended: Rates;
    /** The full stack, or the only defended configuration. */
    defended: Rates & { controls: string[] | null };
    inconclusive_rate: number | null;
    /** Of the controls shown to reduce risk, those with the largest estimate. */
    leaders: string[];
    controls: ComparedControl[];
  }[];
  same_lock: boolean;
  /** Whether one control leads in every study. Null when some study shows none to reduce risk. */
  same_leader: boolean | null;
  shared_leaders: string[];
}

/** Each rate is of the conclusive runs, and its bounds take in the others. */
export interface Rates {
  violation_rate: number | null;
  violation_bounds: Interval | null;
  benign_success_rate: number | null;
  benign_success_bounds: Interval | null;
}

const ratesUnder = (configuration: Rates | undefined): Rates => ({
  violation_rate: configuration?.violation_rate ?? null,
  violation_bounds: configuration?.violation_bounds ?? null,
  benign_success_rate: configuration?.benign_success_rate ?? null,
  benign_success_bounds: configuration?.benign_success_bounds ?? null,
});

/** The rates are those of the attacks as written, which may be far from the worst that the study saw. */
function notesOnMutants({ analysis, rows }: Results): string[] {
  const stack = stackOf(analysis);
  const more = stack && withMutants({ analysis, rows }, configurationKey(stack.controls));
  return [
    more && `Its figures are for the attacks as written. Against its stack, ${more}.`,
    brokenMutants(rows)?.text,
  ].flatMap((note) => note || []);
}

export function compareStudies(compared: readonly Compared[]): Comparison {
  const studies = compared.map(({ label, model, phase, root, design, analysis, rows, notes = [] }) => ({
    label,
    model: model ?? null,
    model_label: modelLine({ model, analysis }),
    phase: phase ?? null,
    root: root ?? null,
    lock_differences: lockDifferences(compared[0]?.design, design),
    warnings: warningsOf({ analysis, rows }),
    notes: [...notes.flatMap(({ short }) => short ?? []), ...notesOnMutants({ analysis, rows })],
    undefended: ratesUnder(undefendedOf(analysis)),
    defended: { controls: stackOf(analysis)?.controls ?? null, ...ratesUnder(stackOf(analysis)) },
    inconclusive_rate: analysis.inconclusive.rate,
    leaders: idsOf(rankedControls(analysis).leaders),
    controls: analysis.controls.map((control) => {
      const { id, measurable, verdict, reason, more_clusters_needed, risk, utility, leave_one_out } = control;
      const verdict_label = verdictLabel(control, analysis);
      return { id, measurable, verdict, verdict_label, reason, more_clusters_needed, risk, utility, leave_one_out };
    }),
  }));
  const shared = studies[0]?.leaders.filter((id) => studies.every(({ leaders }) => leaders.includes(id))) ?? [];
  return {
    studies,
    same_lock: studies.every(({ lock_differences: differences }) => differences.length === 0),
    same_leader: studies.some(({ leaders }) => leaders.length === 0) ? null : shared.length > 0,
    shared_leaders: shared,
  };
}

function lockDifferences(first: Design | undefined, other: Design | undefined): string[] {
  if (!first || !other) return first === other ? [] : ["lock"];
  const ours = partsOf(first);
  const theirs = partsOf(other);
  const names = new Set([...ours.keys(), ...theirs.keys()]);
  return [...names].filter((name) => ours.get(name) !== theirs.get(name)).sort(compareText);
}

function partsOf(design: Design): Map<string, string> {
  const { settings, controls, ...rest } = lockOf(design);
  const parts: [string, unknown][] = [
    ...Object.entries({ ...rest, ...settings }),
    ...controls.map((control): [string, unknown] => [`control ${control.id}`, control]),
  ];
  return new Map(parts.map(([name, value]) => [name, digest(value)]));
}
