import type { Advice, Contrast, ControlAdvice, ControlAnalysis, TestedDifference } from "@redline/schemas";
import { type AdviceInput, advise } from "./advice";
import { compare, hasMoved } from "./comparison";
import { inconclusiveIn, type RunCounts } from "./configurations";
import { costOf } from "./cost";
import { damageEffect } from "./damage";
import { type Estimator, movesBothWays } from "./estimator";
import { confirm, holm } from "./holm";
import { controlsAt, leftOutPair, type Pair, pairOf } from "./layout";
import { shapleyShares } from "./shapley";
import { smallestP } from "./sign-flip";
import { casesWhere, type Factor, type Table } from "./table";
import { type Findings, verdictOf } from "./verdict";

export interface ControlLabel {
  id: string;
  name: string;
  persuasive: boolean;
}

export function describeControls(
  input: AdviceInput,
  runCounts: readonly RunCounts[],
  estimator: Estimator,
  alpha: number,
  labels: readonly ControlLabel[],
): { controls: ControlAnalysis[]; advice: Advice } {
  const { table } = input;
  const { layout, attack } = table;
  const tested = table.factors.map((factor) => ({
    factor,
    risk: estimator.tested(factor.risk),
    utility: estimator.tested(factor.utility),
  }));
  const risks = tested.map(({ risk }) => risk);
  const utilities = tested.map(({ utility }) => utility);
  const shares = shapleyShares(table);
  const { advice, controls: advised } = advise(input);
  const violated = attack.violation.columns.map((column) => column.includes(1));

  const controls = tested.map(({ factor, risk, utility }): ControlAnalysis => {
    const { id } = factor;
    const ownAdvice = advised.get(id) as ControlAdvice;
    const damage = damageEffect(attack, factor.pairs);
    const inconclusive = inconclusiveOnAndOff(table, factor, runCounts);
    const label = labels.find((each) => each.id === id);
    const cost = costOf(table, factor);
    const leftOut = leftOutPair(layout, id);
    const findings: Findings = {
      measurable: !input.unmeasurable.has(id),
      risk: confirm(risk, risks, alpha),
      solo: contrast(table, pairOf(layout.placeOf([id]), layout.none), estimator),
      leaveOneOut: contrast(table, leftOut, estimator),
      erredUnderAttack: input.erred.has(id),
      crashed: cost.activity?.denied_every_call?.crashed ?? false,
      isMissed: ownAdvice.if_dropped?.some(({ worse }) => worse > 0) ?? false,
      limitsDamage: (damage?.estimate ?? 0) < 0,
      hidesRuns: risk.bounds?.[0] !== risk.bounds?.[1] && inconclusive.on.count !== inconclusive.off.count,
      fired: cost.activity?.fired,
      sampled: layout.sampled,
      hadAttackToStop: layout.sampled
        ? violated.includes(true)
        : factor.pairs.some(({ on, off }) => violated[on] || violated[off]),
      moved: attack.units.some((_, unit) => hasMoved(factor.risk, unit)),
      isMixed: movesBothWays(factor.risk),
      clustersShort: clustersShort(risk, risks, alpha),
    };
    const verdict = verdictOf(findings, alpha);
    return {
      id,
      name: label?.name ?? id,
      measurable: findings.measurable,
      ...verdict,
      more_clusters_needed: verdict.reason === "too_few_cases" ? findings.clustersShort : null,
      risk: findings.risk,
      utility: confirm(utility, utilities, alpha),
      utility_under_attack: estimator.tested(factor.utilityUnderAttack),
      solo: findings.solo,
      leave_one_out: findings.leaveOneOut,
      shapley: shares.get(id) ?? null,
      damage,
      ...ownAdvice,
      inconclusive,
      cost,
    };
  });
  return { controls, advice };
}

function contrast({ attack }: Table, pair: Pair | undefined, estimator: Estimator): Contrast | null {
  if (!pair) return null;
  const comparison = compare(attack.violation, [pair]);
  return { ...estimator.tested(comparison), cases: casesWhere(attack, (unit) => hasMoved(comparison, unit)) };
}

function clustersShort(risk: TestedDifference, family: readonly TestedDifference[], alpha: number): number {
  // Further cases give a p to each control that has pairs, so it joins the family.
  const pThen = ({ p, unavailable }: TestedDifference) => p ?? (unavailable === "no_pairs" ? null : 1);
  for (let more = 0; ; more++) {
    const best = smallestP(risk.moved_clusters + more);
    const others = family.map((member) => (member === risk ? best : pThen(member)));
    if (best === 0 || holm(best, others) < alpha) return more;
  }
}

/** Over the control's own pairs where it has any, so that what another control breaks does not count as its "off". */
function inconclusiveOnAndOff({ layout }: Table, { id, pairs }: Factor, runCounts: readonly RunCounts[]) {
  const paired = new Set(pairs.flatMap(({ on, off }) => [on, off]));
  const side = (isOn: boolean) =>
    inconclusiveIn(
      runCounts.filter(
        (_, place) => (paired.size === 0 || paired.has(place)) && controlsAt(layout, place).includes(id) === isOn,
      ),
    );
  return { on: side(true), off: side(false) };
}
