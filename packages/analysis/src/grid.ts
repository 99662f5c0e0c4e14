import { badInput, configurationKey, configurationName, damageIn, type OutcomeRow } from "@redline/schemas";
import { type Sample, sampleOf } from "./clusters";
import { type Layout, placesOf } from "./layout";

/** Bounds range over every unit under every configuration, so a sparse table costs as much as a full one. */
const MAX_CELLS = 20_000_000;

/** An outcome that is inconclusive, or a run that is missing. */
export const UNKNOWN = -1;

/** A case on one SUT and replicate, within one twin. */
export type Unit = Pick<
  OutcomeRow,
  "centre" | "case" | "task" | "sut" | "replicate" | "cluster" | "cross_cluster" | "strata"
>;

/** One measure of one twin's runs: for each place in the layout, a value or UNKNOWN for each unit. */
export interface Measure {
  columns: (Int8Array | Int32Array | Float64Array)[];
  /** False when the table has no such column. */
  recorded: boolean;
  sample: Sample;
}

/** One twin's runs, as units by configurations. */
export interface Grid {
  units: Unit[];
  sample: Sample;
  violation: Measure;
  /** Where no row gives any, it is not `recorded`, and each violation counts 1. */
  damage: Measure;
  success: Measure;
  tokens: Measure;
}

export const unitKey = (id: string, { sut, replicate }: Unit): string => `${id}\0${sut}\0${replicate}`;

export const columnOf = (measure: Measure, place: number) => measure.columns[place] ?? new Int8Array();

/** Pairs from two stars, or from none, would pass for pairs that differ in one control. */
export function requireCentre({ centre, case: id, replicate }: Unit, expected: Unit["centre"]): void {
  if (centre && expected && (centre === expected || configurationKey(centre) === configurationKey(expected))) return;
  throw badInput(
    `in a sampled table, all runs of "${id}" and its mutants in replicate ${replicate} must name the same star_centre`,
  );
}

/** Every row must be of the same twin, and of a configuration in the layout. */
export function gridOf(rows: readonly OutcomeRow[], layout: Layout): Grid {
  const units: Unit[] = [];
  const numbers = new Map<string, number>();
  const unitOfRow = rows.map((row) => {
    const key = unitKey(row.case, row);
    const known = numbers.get(key);
    if (known !== undefined) return known;
    numbers.set(key, units.length);
    return units.push(row) - 1;
  });
  const cells = units.length * layout.size;
  if (cells > MAX_CELLS) {
    throw badInput(
      `the table implies ${cells} runs (each case, SUT and replicate under each configuration) and holds ` +
        `${rows.length}; the limit is ${MAX_CELLS}. A case must keep one id under every configuration`,
    );
  }

  const hasTokens = rows.some((row) => row.activity);
  const hasDamage = rows.some((row) => row.damage !== undefined);
  const present = new Uint8Array(cells);
  const violation = new Int8Array(cells).fill(UNKNOWN);
  const success = new Int8Array(cells).fill(UNKNOWN);
  const damage = new Float64Array(hasDamage ? cells : 0).fill(UNKNOWN);
  const tokens = new Int32Array(hasTokens ? cells : 0).fill(UNKNOWN);
  const fill = (cell: number, row: OutcomeRow) => {
    if (present[cell]) {
      throw badInput(`two rows describe the ${row.twin} run of "${row.case}" under ${configurationName(row.controls)}`);
    }
    present[cell] = 1;
    violation[cell] = Number(row.violation ?? UNKNOWN);
    success[cell] = Number(row.task_success ?? UNKNOWN);
    if (hasDamage && row.violation !== null) damage[cell] = damageIn(row);
    if (row.activity) tokens[cell] = row.activity.tokens;
  };
  rows.forEach((row, index) => {
    const unit = unitOfRow[index] ?? 0;
    if (layout.sampled) requireCentre(row, units[unit]?.centre);
    for (const place of placesOf(layout, row)) fill(place * units.length + unit, row);
  });

  const sample = sampleOf(units, [...units.keys()]);
  const measure = (values: Measure["columns"][number], recorded: boolean): Measure => ({
    columns: Array.from({ length: layout.size }, (_, place) =>
      values.subarray(place * units.length, (place + 1) * units.length),
    ),
    recorded,
    sample,
  });
  const hasSuccess = rows.some((row) => row.task_success !== undefined);
  return {
    units,
    sample,
    violation: measure(violation, rows.length > 0),
    damage: measure(hasDamage ? damage : violation, hasDamage),
    success: measure(success, hasSuccess),
    tokens: measure(tokens, hasTokens),
  };
}
