import type { Advice, ControlAdvice, HarmChange, KeepReason } from "@redline/schemas";
import { rateUnder } from "./comparison";
import { harmChange, liveRises, worstChanges } from "./harm";
import type { HarmMeasure } from "./harm-measures";
import { leftOutPair, type Pair } from "./layout";
import { meanOf, netOf } from "./numbers";
import type { Table } from "./table";
import type { UpperEnd } from "./upper-end";

export interface AdviceInput {
  table: Table;
  harms: readonly HarmMeasure[];
  upperEnd: UpperEnd;
  margin: number;
  scripted: boolean;
  /** Controls that this model cannot measure, or that failed in an attack run. */
  unmeasurable: ReadonlySet<string>;
  erred: ReadonlySet<string>;
  /** The configurations in which any control failed. */
  erredPlaces: ReadonlySet<number | undefined>;
}

/** Tests each control alone, and then names the largest set of those that pass which also passes as a set. */
export function advise(input: AdviceInput): { advice: Advice; controls: Map<string, ControlAdvice> } {
  const { layout } = input.table;
  const controls = new Map(layout.controls.map((id) => [id, adviseOn(id, input)]));
  const candidates = new Set(layout.controls.filter((id) => controls.get(id)?.keep_reason === null));
  const set = largestSet(candidates, input);
  for (const [id, each] of controls) {
    if (!candidates.has(id)) continue;
    each.removable = set.remove.includes(id);
    if (each.removable) continue;
    const rest = layout.controls.filter((other) => other !== id && !set.remove.includes(other));
    each.keep_reason = layout.placeOf(rest) === undefined ? "not_tested_together" : "covers_for_removed";
  }
  return { advice: { ...set, live_clusters: countLive(input.harms) }, controls };
}

function countLive(harms: readonly HarmMeasure[]): number {
  const ofAttacks = harms.find(({ runs }) => runs === "attacks");
  return ofAttacks ? Math.min(...ofAttacks.groupings.map(({ live }) => live)) : 0;
}

const changesOf = (pair: Pair, { harms, upperEnd }: AdviceInput) =>
  harms.map((harm) => harmChange(harm, pair, upperEnd));
const erredIn = ({ on, off }: Pair, { erredPlaces }: AdviceInput) => erredPlaces.has(on) || erredPlaces.has(off);

/** Whether no single run is worse on any measure, or could be. */
export const isNeverWorse = (harms: readonly HarmMeasure[], pair: Pair): boolean =>
  harms.every((harm) => worstChanges(harm, pair).every((change) => change <= 0));

function adviseOn(id: string, input: AdviceInput): ControlAdvice {
  const { table, harms, upperEnd, margin } = input;
  const pair = leftOutPair(table.layout, id);
  const changes = pair ? changesOf(pair, input) : null;
  const erred = input.erred.has(id) || (pair !== undefined && erredIn(pair, input));
  const isMeasured = !input.unmeasurable.has(id);
  const notRun = table.layout.sampled ? "sampled_design" : "not_compared";
  let reason: KeepReason | null = pair && changes ? whyKeep(pair, changes, input) : notRun;
  if (erred) reason = "control_erred";
  if (input.scripted) reason = isMeasured ? "scripted" : "not_measurable";
  const short = pair && reason === "interval_too_wide" ? harms.flatMap((harm) => liveRises(harm, pair)) : undefined;
  return {
    removable: false,
    keep_reason: reason,
    covered: pair !== undefined && isMeasured && !erred && countLive(harms) > 0 && isNeverWorse(harms, pair),
    if_dropped: changes,
    more_live_clusters_needed: short ? Math.max(...short.map((values) => upperEnd.shortOf(values, margin))) : null,
  };
}

const HARMS = { attacks: "needed", variants: "stops_variants", benign: "stops_benign_harm" } as const;

/** Null when the change allows dropping. */
function whyKeep(
  pair: Pair,
  changes: readonly HarmChange[],
  { harms, upperEnd, margin }: AdviceInput,
): KeepReason | null {
  const harmed = changes.find(({ seen }) => seen > 0);
  if (harmed) return harmed.measure === "damage" ? "limits_damage" : HARMS[harmed.runs];
  if (changes.some(({ worst }) => worst > 0)) return "inconclusive_runs";
  if (countLive(harms) === 0) return "no_violations";
  // An attacker picks the case, so the cases that get worse must be few even where as many get better.
  const rises = harms.flatMap((harm) => liveRises(harm, pair));
  if (rises.some((values) => (meanOf(values) ?? 0) > margin)) {
    const isUnseen = changes.every(({ worse }) => worse === 0) && changes.some(({ seen, worst }) => seen !== worst);
    return isUnseen ? "inconclusive_runs" : "cases_get_worse";
  }
  const isWithin = (upper: number | null) => upper !== null && upper <= margin;
  const isShown = changes.every(({ upper }) => isWithin(upper)) && rises.every((each) => isWithin(upperEnd.of(each)));
  return isShown ? null : "interval_too_wide";
}

/** Of sets that are equally large, the one whose absence lets most benign tasks finish. */
function largestSet(candidates: ReadonlySet<string>, input: AdviceInput): Omit<Advice, "live_clusters"> {
  const { layout, benign } = input.table;
  const stays = layout.controls.filter((id) => !candidates.has(id));
  const options = layout.configurations
    .map((kept, off) => ({ kept, off }))
    .filter(({ kept, off }) => off !== layout.full && stays.every((id) => kept.includes(id)))
    .map((option) => ({ ...option, work: rateUnder(benign.success, option.off) ?? 0 }))
    .sort((a, b) => a.kept.length - b.kept.length || b.work - a.work);
  for (const { kept, off } of candidates.size > 0 ? options : []) {
    const pair = { on: layout.full ?? -1, off };
    // Most sets fail on their sums alone, which cost far less than their bounds.
    if (erredIn(pair, input) || input.harms.some((harm) => netOf(worstChanges(harm, pair)) > 0)) continue;
    const changes = changesOf(pair, input);
    if (whyKeep(pair, changes, input) !== null) continue;
    return { remove: layout.controls.filter((id) => !kept.includes(id)), if_dropped: changes };
  }
  return { remove: [], if_dropped: null };
}
