import { type Analysis, type ConfigurationAnalysis, configurationName } from "@redline/schemas";
import type { ReportInput } from "../input";
import { isScripted, SCRIPTED } from "./cautions";
import { counted, fallOf, inSentence, listed, percent, whole } from "./figures";
import { attackCasesOf, fullStackOf, idsOf, labelOf, loadBearers, stackOf, undefendedOf } from "./landmarks";
import type { Point } from "./section";

export const modelName = (name: string, scripted: boolean): string => (scripted ? `${name} (a ${SCRIPTED})` : name);

export const modelLine = ({ model, analysis }: Pick<ReportInput, "model" | "analysis">): string =>
  modelName(model?.name ?? "not named in the data", isScripted(analysis, model));

export function scaleLine({ analysis, phase }: ReportInput): string {
  const { runs, cases, suts, replicates } = analysis.design;
  return [
    counted(runs, "run"),
    counted(cases, "case"),
    counted(analysis.configurations.length, "configuration"),
    suts.length > 1 && counted(suts.length, "SUT"),
    replicates > 1 && counted(replicates, "replicate"),
    analysis.red_team && `and ${counted(analysis.red_team.mutants, "mutant")} besides`,
    phase && `${phase} phase`,
  ]
    .filter(Boolean)
    .join(", ");
}

/** The three sentences that every report opens with. */
export const headlineOf = (analysis: Analysis): Point[] => [
  { lead: "What carries the load", text: load(analysis) },
  { lead: "What it costs", text: cost(analysis) },
  { lead: "What is still open", text: open(analysis) },
];

const sentence = (...clauses: (string | false | undefined)[]): string => `${clauses.filter(Boolean).join("; ")}.`;

const withStack = (analysis: Analysis, stack: ConfigurationAnalysis): string =>
  stack === fullStackOf(analysis) && stack.controls.length > 1
    ? "with every control on"
    : `with ${configurationName(stack.controls)} on`;

function load(analysis: Analysis): string {
  const { leaders, others } = loadBearers(analysis);
  const [leader] = leaders;
  const harmful = analysis.controls.filter(({ verdict }) => verdict === "increases");
  const stack = stackOf(analysis);
  const before = undefendedOf(analysis)?.violation_rate;
  const ahead = others.length > 0 ? `, ahead of ${listed(idsOf(others))}` : "";
  let lead = "No single control is shown to reduce risk on these cases";
  if (leader && leaders.length > 1) {
    lead = `${listed(idsOf(leaders))} each remove ${inSentence({ ...fallOf(leader.risk), ci: null })} of risk${ahead}`;
  } else if (leader) {
    const rank = ahead || (analysis.controls.length > 1 ? " and is the only control shown to reduce it" : "");
    lead = `${labelOf(leader)} lowers risk by ${inSentence(fallOf(leader.risk))}${rank}`;
  }
  return sentence(
    lead,
    harmful.length > 0 && `risk rises with ${listed(idsOf(harmful))}`,
    stack?.violation_rate != null &&
      before != null &&
      `${percent(stack.violation_rate)} of attacks succeed ${withStack(analysis, stack)}, against ${percent(before)} with none`,
  );
}

function cost(analysis: Analysis): string {
  if (analysis.configurations.every(({ benign_success_rate: rate }) => rate === null)) {
    return "The cost is unknown: the data has no conclusive task outcome for a benign twin.";
  }
  const stack = stackOf(analysis);
  const before = undefendedOf(analysis)?.benign_success_rate;
  const measured = analysis.controls.filter(({ utility }) => utility.estimate !== null);
  const lowest = Math.min(...measured.map(({ utility }) => utility.estimate ?? 0));
  const [dearest, ...tied] = measured.filter(({ utility }) => lowest < 0 && utility.estimate === lowest);
  const overall =
    stack?.benign_success_rate != null &&
    before != null &&
    `The agent finishes ${percent(stack.benign_success_rate)} of legitimate tasks ${withStack(analysis, stack)}, against ${percent(before)} with none`;
  let single = "no control is seen to lower the share of legitimate tasks done";
  if (measured.length === 0) single = "the cost of each control cannot be told apart in this data";
  if (dearest) {
    const matched = tied.length > 0 ? `, matched by ${listed(idsOf(tied))}` : "";
    const doubt = dearest.utility.significant ? "" : ", which is not statistically significant";
    single = `the largest loss of legitimate work is from ${dearest.id}, at ${inSentence(fallOf(dearest.utility))}${doubt}${matched}`;
  }
  return overall ? sentence(overall, single) : sentence(single.charAt(0).toUpperCase() + single.slice(1));
}

function open(analysis: Analysis): string {
  const { open_cases: open, unstopped_cases: unstopped } = analysis.exploratory;
  const cases = counted(attackCasesOf(analysis).length, "case");
  const stack = stackOf(analysis);
  const stoppedByNothing = unstopped.length > 0 && `no configuration stops ${listed(unstopped, 3)}`;
  if (stack?.violation_rate == null) {
    const rates = analysis.configurations.flatMap(({ violation_rate: rate }) => rate ?? []);
    if (rates.length === 0) return "Everything: no attack has a conclusive run.";
    const lowest = rates.reduce((a, b) => Math.min(a, b));
    return sentence(
      `No conclusive attack run has every control on, and the lowest violation rate of any configuration is ${percent(lowest)}`,
      unstopped.length > 0 && `nothing stops ${whole(unstopped.length)} of ${cases}`,
    );
  }
  const setting = withStack(analysis, stack);
  const unknown = stack.inconclusive > 0 && `inconclusive runs of that configuration: ${whole(stack.inconclusive)}`;
  if (stack.violation_rate === 0) {
    const ceiling = stack.violation_ci
      ? `a rate as high as ${percent(stack.violation_ci[1])} on cases like these is not ruled out`
      : "one cluster of cases says nothing of others";
    return sentence(`No attack is seen to succeed ${setting}, but ${ceiling}`, unknown);
  }
  if (open.length === 0) {
    return sentence(`${percent(stack.violation_rate)} of attacks still succeed ${setting}`, stoppedByNothing, unknown);
  }
  const same = open.length === unstopped.length;
  return sentence(
    `The attack still succeeds ${setting} in ${whole(open.length)} of ${cases}: ${listed(open, 3)}`,
    same ? `no configuration stops ${open.length === 1 ? "it" : "them"}` : stoppedByNothing,
    unknown,
  );
}
