import { type CaseAnalysis, compareText, TWINS } from "@redline/schemas";
import type { Totals } from "./clusters";
import { positionsBy } from "./collections";
import { rateUnder } from "./comparison";
import { ratio } from "./numbers";
import type { Table } from "./table";

/** A case and its units in each twin's grid. */
export interface CaseUnits {
  id: string;
  cluster: string;
  /** The attack twin's value wins where the twins differ. */
  strata: Record<string, string>;
  attack: readonly number[];
  benign: readonly number[];
}

const NO_UNITS: readonly number[] = [];

/** Sorted by id. A benign twin that attacks share belongs to each of their cases, and is no case of its own. */
export function caseUnitsOf(table: Table): CaseUnits[] {
  const attackUnits = positionsBy(table.attack.units, (unit) => unit.case);
  const benignUnits = positionsBy(table.benign.units, (unit) => unit.case);
  const attacked = new Set(table.attack.units.map((unit) => unit.task ?? unit.case));
  const ids = [...new Set([...attackUnits.keys(), ...[...benignUnits.keys()].filter((id) => !attacked.has(id))])];
  return ids.sort(compareText).map((id) => {
    const attack = attackUnits.get(id) ?? NO_UNITS;
    const attackTwin = table.attack.units[attack[0] ?? -1];
    const benign = benignUnits.get(attackTwin?.task ?? id) ?? NO_UNITS;
    const benignTwin = table.benign.units[benign[0] ?? -1];
    const { cluster = id, strata = {} } = attackTwin ?? benignTwin ?? {};
    return { id, cluster, strata: benignTwin ? { ...benignTwin.strata, ...strata } : strata, attack, benign };
  });
}

export function describeCase({ layout, attack, factors }: Table, each: CaseUnits): CaseAnalysis {
  return {
    case: each.id,
    cluster: each.cluster,
    strata: each.strata,
    twins: TWINS.filter((twin) => each[twin].length > 0),
    undefended_rate: rateUnder(attack.violation, layout.none, each.attack),
    full_stack_rate: rateUnder(attack.violation, layout.full, each.attack),
    controls: factors.map(({ id, risk, utility }) => ({
      id,
      risk: meanOver(risk, each.attack),
      pairs: sumOver(risk.counts, each.attack),
      utility: meanOver(utility, each.benign),
    })),
  };
}

const sumOver = (values: Int32Array, units: readonly number[]) =>
  units.reduce((sum, unit) => sum + (values[unit] ?? 0), 0);

const meanOver = ({ sums, counts }: Totals, units: readonly number[]) =>
  ratio(sumOver(sums, units), sumOver(counts, units));
