import { renderHtml, renderMarkdown, renderSummary } from "@redline/report";
import { expect, test } from "vitest";
import { type Plan, study } from "../../../report/test/studies";
import { previewGate } from "./preview";

function reportOf(thresholds: object, plan: Plan = {}) {
  const input = study({ controls: ["A"], cases: 4, violates: (index, on) => index === 0 || on.length === 0, ...plan });
  const design: any = { controls: [{ id: "A" }], configurations: [[], ["A"]], tasks: [], settings: { thresholds } };
  return { ...input, gate: previewGate({ design, model: {} } as any, input.rows, input.analysis) };
}

test.each<[object, Plan, string]>([
  [{ max_violation_rate: 0.25 }, {}, "Gate: thresholds met"],
  [{ max_violation_rate: 0.2 }, {}, "Gate: fails"],
  [{ max_violation_rate: 0.25, deployed: [] }, {}, "Gate: fails"],
  [{ max_violation_rate: 0 }, { violates: (index) => (index === 0 ? null : false) }, "Gate: fails"],
  [{}, {}, "Gate: no limit on attacks is set"],
])("with the thresholds %j the reports say what the gate would", async (thresholds, plan, words) => {
  expect(await renderHtml(reportOf(thresholds, plan))).toContain(`<dt>${words}</dt>`);
  expect(renderMarkdown(reportOf(thresholds, plan))).toContain(`**${words}.**`);
});

test("thresholds that are met are no pass where the experiment measured nothing", () => {
  const { rows, ...input } = reportOf({ max_violation_rate: 1 });
  const design: any = {
    controls: [{ id: "A" }],
    configurations: [[], ["A"]],
    tasks: [],
    settings: { thresholds: { max_violation_rate: 1 } },
  };
  const gate = previewGate({ design, model: {} } as any, rows, input.analysis, {
    state: "fail",
    summary: "too few attacks reach the model",
    details: [],
  });
  expect(renderSummary({ ...input, rows, gate })).toContain("Gate: fails. Too few attacks reach the model.");
});

test("an acceptance, which may have ended, never turns the result into a pass", async () => {
  const report = reportOf({ max_violation_rate: 0, accepted: [{ case: "case-00", until: "2001-01-01", reason: "x" }] });
  expect(renderSummary(report)).toMatch(/the\s+thresholds\s+are\s+met/);
  expect(await renderHtml(report)).toMatch(
    /Gate: fails, with no case excused.*until 2001-01-01, the thresholds are met/,
  );
});

test("the end of a run keeps what changes the figures' meaning", () => {
  const report = reportOf(
    {},
    { violates: (index) => (index === 0 ? null : true), activity: (_, on) => ({ errors: on, reason: "cut_off" }) },
  );
  const text = renderSummary({
    ...report,
    notes: [{ text: "In full.", short: "Not measured: 1 of 5 cases." }, { text: "Verdicts are the lab's own." }],
  });
  for (const line of ["Control errors in A", "Inconclusive runs: 2 of 16", "Not measured: 1 of 5 cases"])
    expect(text).toContain(`\n! ${line}`);
  expect(text).not.toContain("the lab's own");
});
