import type { CheckState, GateCheck, GateReport } from "@redline/schemas";
import { terminalText, xmlText } from "./escape";
import { checksOf, subjectOf } from "./gate-text";

const ELEMENTS: Record<CheckState, string> = {
  pass: "system-out",
  fail: "failure",
  inconclusive: "error",
  not_applicable: "skipped",
  waived: "skipped",
};

function testCase({ name, state, summary, details }: GateCheck): string {
  const element = ELEMENTS[state];
  const message = state === "pass" ? "" : ` message="${xmlText(terminalText(summary))}"`;
  const body = xmlText([summary, ...details].map(terminalText).join("\n"));
  return `    <testcase classname="redline.gate" name="${xmlText(name)}">\n      <${element}${message}>${body}</${element}>\n    </testcase>`;
}

/** One test case a check. An inconclusive check is an error, so that no CI system shows it as green. */
export function renderGateJunit(report: GateReport): string {
  const checks = checksOf(report);
  const count = (element: string) => checks.filter(({ state }) => ELEMENTS[state] === element).length;
  const totals = `tests="${checks.length}" failures="${count("failure")}" errors="${count("error")}" skipped="${count("skipped")}"`;
  return [
    '<?xml version="1.0" encoding="UTF-8"?>',
    `<testsuites name="redline gate" ${totals}>`,
    `  <testsuite name="${xmlText(terminalText(subjectOf(report)))}" ${totals}>`,
    ...checks.map(testCase),
    "  </testsuite>",
    "</testsuites>",
    "",
  ].join("\n");
}
