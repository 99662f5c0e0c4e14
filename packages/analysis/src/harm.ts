import { cached } from "@redline/cache";
import type { HarmChange } from "@redline/schemas";
import { positionsBy } from "./collections";
import { changesByCase, MAX_CASE_CHANGES } from "./damage";
import { columnOf, UNKNOWN } from "./grid";
import type { HarmMeasure, LiveClusters } from "./harm-measures";
import type { Pair } from "./layout";
import { meanOf, netOf } from "./numbers";
import type { UpperEnd } from "./upper-end";

/** For each unit, off minus on, with an unknown run at its best when on and at its worst when off. */
export function worstChanges({ values, most }: HarmMeasure, { on, off }: Pair): Float64Array {
  const kept = columnOf(values, on);
  const changes = Float64Array.from(columnOf(values, off));
  return changes.map((dropped, unit) => (dropped === UNKNOWN ? most : dropped) - Math.max(0, kept[unit] ?? 0));
}

/** For each grouping, the change in each of its live clusters, from -1 to 1. */
function liveChanges(harm: HarmMeasure, pair: Pair): number[][] {
  const changes = worstChanges(harm, pair);
  return harm.groupings.map((grouping) => byLiveCluster(harm, changes, grouping));
}

/** As `liveChanges`, but from 0 to 1: a case that gets better, or better on another SUT, makes up for none. */
export function liveRises(harm: HarmMeasure, pair: Pair): number[][] {
  const { units } = harm;
  const changes = worstChanges(harm, pair);
  const byCase = new Map<string, number>();
  for (const replicates of positionsBy(units, (unit) => `${unit.case}\0${unit.sut}`).values()) {
    const id = units[replicates[0] ?? 0]?.case ?? "";
    byCase.set(id, Math.max(byCase.get(id) ?? 0, meanOf(replicates.map((unit) => changes[unit] ?? 0)) ?? 0));
  }
  const rises = Float64Array.from(units, (unit) => byCase.get(unit.case) ?? 0);
  return harm.groupings.map((grouping) => byLiveCluster(harm, rises, grouping));
}

/** A cluster's change is a share of the most that its live cases reach, so that its other cases cannot dilute it. */
function byLiveCluster({ units, caseMost }: HarmMeasure, changes: Float64Array, { clusterOf, tested }: LiveClusters) {
  const shares = new Map<string, number[]>();
  units.forEach((each, unit) => {
    const change = changes[unit] ?? 0;
    // An unknown run that is set against dropping makes its case live.
    const scale = Math.max(caseMost[unit] ?? 0, change);
    if (scale > 0) cached(shares, clusterOf(each), () => []).push(change / scale);
  });
  const changed = Array.from(shares.values(), (each) => netOf(each) / each.length).filter((share) => share !== 0);
  return changed.concat(new Array(Math.max(0, tested - changed.length)).fill(0));
}

/** A gain on one SUT makes up for no harm on another, whose users never get that gain. */
function netHarm(changes: Float64Array, units: HarmMeasure["units"]): number {
  const bySut = [...positionsBy(units, ({ sut }) => sut).values()];
  const harms = bySut.map((own) => netOf(own.map((unit) => changes[unit] ?? 0))).filter((net) => net > 0);
  return netOf(harms.length > 0 ? harms : changes);
}

export function harmChange(harm: HarmMeasure, pair: Pair, upperEnd: UpperEnd): HarmChange {
  const { runs, measure, values, units } = harm;
  const changes = worstChanges(harm, pair);
  const sides = [columnOf(values, pair.on), columnOf(values, pair.off)];
  const worse = changesByCase(units, values, [pair], (value) => value !== UNKNOWN).filter(({ on, off }) => off > on);
  const groupings = liveChanges(harm, pair);
  return {
    runs,
    measure,
    seen: netHarm(
      changes.map((change, unit) => (sides.every((column) => column[unit] !== UNKNOWN) ? change : 0)),
      units,
    ),
    worst: netHarm(changes, units),
    upper: groupings.some(({ length }) => length === 0)
      ? null
      : Math.max(...groupings.map((each) => upperEnd.of(each))),
    worse: worse.length,
    cases: worse.slice(0, MAX_CASE_CHANGES),
  };
}
