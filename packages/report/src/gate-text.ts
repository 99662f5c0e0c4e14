import { type CheckState, configurationName, type GateCheck, type GateReport } from "@redline/schemas";
import { markdownText, terminalText } from "./escape";
import { labelOfScript } from "./story/model";
import { paragraph, stacked, WIDTH, wrap } from "./terminal-layout";

const LABELS: Record<CheckState, string> = {
  pass: "PASS",
  fail: "FAIL",
  inconclusive: "INCONCLUSIVE",
  not_applicable: "N/A",
  waived: "WAIVED",
};

/** Every check that bears on the result, the eight gates by their numbers. */
export const checksOf = ({ gates, thresholds, accepted, baseline }: GateReport): GateCheck[] => [
  ...gates.map((gate, place) => ({ ...gate, name: `Gate ${place + 1}: ${gate.name}` })),
  ...thresholds,
  ...[accepted, baseline].filter((check) => check !== null),
];

export function subjectOf({ capsule, deployed }: GateReport): string {
  if (!capsule || !deployed) return "The capsule is too damaged to open.";
  const { name, phase, model } = capsule;
  const kind = model.scripted ? `, a ${labelOfScript(model.name)}` : "";
  return `${name} (${phase}) with ${configurationName(deployed)} deployed, on ${model.name}${kind}.`;
}

function conclusionOf(report: GateReport): string {
  const names = checksOf(report).flatMap(({ state, name }) => (state === report.result ? [name] : []));
  return report.result === "pass" ? LABELS.pass : `${LABELS[report.result]} (${names.join("; ")})`;
}

const MOST_IN_TERMINAL = 30;

/** A check that passes lists a few of its cases, and one that does not lists enough to act on. */
function shownDetails({ details, state }: GateCheck): string[] {
  const most = state === "pass" ? 6 : MOST_IN_TERMINAL;
  return details.length > most ? [...details.slice(0, most), "more with --json"] : details;
}

export function renderGateTerminal(report: GateReport): string {
  const checks = checksOf(report);
  const margin = Math.max(...checks.map(({ state }) => LABELS[state].length)) + 2;
  const hanging = (lead: string, text: string) =>
    lead + wrap(terminalText(text), WIDTH - lead.length).join(`\n${" ".repeat(lead.length)}`);
  const lines = checks.flatMap((check) => [
    hanging(LABELS[check.state].padEnd(margin), `${check.name} - ${check.summary}`),
    ...shownDetails(check).map((detail) => hanging(`${" ".repeat(margin)}- `, detail)),
  ]);
  return stacked(paragraph(subjectOf(report)), lines.join("\n"), paragraph(`Result: ${conclusionOf(report)}`));
}

export function renderGateMarkdown(report: GateReport): string {
  const checks = checksOf(report);
  const row = ({ name, state, summary }: GateCheck) => {
    const label = state === "fail" || state === "inconclusive" ? `**${LABELS[state]}**` : LABELS[state];
    return `| ${markdownText(name)} | ${label} | ${markdownText(summary)} |`;
  };
  const listed = ({ name, details }: GateCheck) =>
    details.length > 0 &&
    stacked(`### ${markdownText(name)}`, details.map((line) => `- ${markdownText(line)}`).join("\n"));
  return `${stacked(
    `## Redline gate: ${LABELS[report.result]}`,
    markdownText(subjectOf(report)),
    ["| Check | Result | Finding |", "| --- | --- | --- |", ...checks.map(row)].join("\n"),
    ...checks.map(listed),
    report.capsule ? `Root: \`${report.capsule.root}\`` : undefined,
  )}\n`;
}
