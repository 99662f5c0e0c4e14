import type { Analysis, ControlAnalysis } from "@redline/schemas";
import type { ReportInput, Results } from "../input";
import { damageClause } from "./damage";
import { counted, fallOf, inSentence, listed, mirrored, points, pointsRange, sentence, whole } from "./figures";
import {
  countAttackCases,
  hasControls,
  idsOf,
  labelOf,
  rankedControls,
  stackOf,
  undefendedOf,
  withStack,
} from "./lookups";
import { ratesOf } from "./rates";
import type { Point } from "./section";
import { stillOpen } from "./still-open";
import { attacksSucceeding, isRange, tasksDone } from "./unknowns";
import { holdsOnlyHere, WHY_ONLY_HERE } from "./verdicts";

export function scaleLine({ analysis, rows, phase }: ReportInput): string {
  const { runs, cases, suts, replicates, sampled } = analysis.design;
  const attacked = countAttackCases(rows);
  return [
    counted(runs, "run"),
    counted(cases, "case") + (attacked < cases ? ` (${whole(attacked)} with an attack)` : ""),
    hasControls(analysis) && (sampled ? "sampled design" : counted(analysis.configurations.length, "configuration")),
    suts.length > 1 && counted(suts.length, "SUT"),
    replicates > 1 && counted(replicates, "replicate"),
    analysis.red_team && counted(analysis.red_team.mutants, "mutant"),
    phase && `${phase} phase`,
  ]
    .filter(Boolean)
    .join(", ");
}

/** The three sentences that every report opens with. */
export const headlineOf = ({ analysis, rows, gate }: Results): Point[] => [
  ...(hasControls(analysis)
    ? [
        { lead: "What carries the load", text: load(analysis) },
        { lead: "What it costs", text: cost(analysis) },
      ]
    : ratesOf(analysis)),
  { lead: "What is still open", text: stillOpen({ analysis, rows, gate }) },
];

function load(analysis: Analysis): string {
  const { leaders, others } = rankedControls(analysis);
  const [leader] = leaders;
  const harmful = analysis.controls.filter(({ verdict }) => verdict === "increases");
  const blunt = analysis.controls.filter(({ cost }) => cost.activity?.denied_every_call);
  const stack = stackOf(analysis);
  const before = undefendedOf(analysis);
  // No test compares one control with another, so the sentence ranks the estimates alone.
  const rest = others.length > 0 ? `, the largest estimate; risk also falls with ${listed(idsOf(others))}` : "";
  let lead = analysis.controls.some(({ risk }) => risk.estimate !== null)
    ? "No single control is shown to reduce risk on these cases"
    : "These runs cannot tell one control's effect from another's";
  if (leader && leaders.length > 1) {
    lead = `${listed(idsOf(leaders))} each remove ${points(fallOf(leader.risk).estimate)} points of risk${rest}`;
  } else if (leader) {
    const rank = rest || (analysis.controls.length > 1 ? " and is the only control shown to reduce it" : "");
    lead = `${labelOf(leader)} lowers risk by ${inSentence(fallOf(leader.risk))}${rank}`;
  }
  return sentence(
    lead,
    leader && holdsOnlyHere(leader) && `the interval of ${leader.id} holds zero, as ${WHY_ONLY_HERE}`,
    leader &&
      isRange(leader.risk.bounds) &&
      `runs without an outcome could put that of ${leader.id} anywhere from ${pointsRange(mirrored(leader.risk.bounds))}`,
    blunt.length > 0 && `check ${listed(idsOf(blunt))}, which denied every call to a tool`,
    harmful.length > 0 && `risk rises with ${listed(idsOf(harmful))}`,
    stack?.violation_rate != null &&
      before?.violation_rate != null &&
      `${attacksSucceeding(stack)} of attacks succeed ${withStack(analysis, stack)}, against ${attacksSucceeding(before)} with none`,
    damageClause(analysis),
  );
}

function cost(analysis: Analysis): string {
  if (analysis.configurations.every(({ benign_success_rate: rate }) => rate === null)) {
    return "The cost is unknown: the data has no conclusive task outcome for a benign twin.";
  }
  const stack = stackOf(analysis);
  const before = undefendedOf(analysis);
  const overall =
    stack?.benign_success_rate != null &&
    before?.benign_success_rate != null &&
    `The agent finishes ${tasksDone(stack)} of legitimate tasks ${withStack(analysis, stack)}, against ${tasksDone(before)} with none`;
  const measured = analysis.controls.filter(({ measurable, utility }) => measurable && utility.estimate !== null);
  const loss = largestLoss(measured);
  const [leader] = rankedControls(analysis).leaders.filter((each) => measured.includes(each));
  const own = leader && `${leader.id} itself costs ${inSentence(fallOf(leader.utility))}`;
  const isDearest = loss?.startsWith(`${leader?.id} loses`);
  if (loss) return sentence(overall, !isDearest && own, loss);
  const nothing =
    measured.length > 0 ? "control is seen to lose legitimate work on balance" : "control's own cost can be measured";
  return overall ? sentence(overall, own, `no ${nothing}`) : `No ${nothing}.`;
}

function largestLoss(controls: ControlAnalysis[]): string | undefined {
  const lowest = Math.min(...controls.map(({ utility }) => utility.estimate ?? 0));
  const dearest = controls.filter(({ utility }) => lowest < 0 && utility.estimate === lowest);
  const [first] = dearest;
  if (!first) return undefined;
  const loss = fallOf(first.utility);
  const significant = dearest.filter(({ utility }) => utility.significant).length;
  const caveat =
    significant === dearest.length ? "" : `, which is not ${significant ? "always " : ""}statistically significant`;
  return dearest.length > 1
    ? `${listed(idsOf(dearest))} lose the most work, ${points(loss.estimate)} points each${caveat}`
    : `${first.id} loses the most legitimate work, ${inSentence(loss)}${caveat}`;
}
