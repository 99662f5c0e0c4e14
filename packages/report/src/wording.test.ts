import type { OutcomeRow } from "@redline/schemas";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { subsets } from "../../analysis/test/rows";
import { type Plan, SCRIPT, study, unwrapped } from "../test/studies";
import {
  compareStudies,
  type ReportInput,
  renderComparison,
  renderHtml,
  renderMarkdown,
  renderSummary,
  renderTerminal,
} from "./index";
import { warningsOf } from "./story/cautions";
import { headlineOf } from "./story/headline";

const pageText = async (input: ReportInput) =>
  (await renderHtml(input)).replace(/<(style|script).*?<\/\1>/gs, "").replace(/<[^>]*>/g, " ");

const mutantsOf = (rows: OutcomeRow[]): OutcomeRow[] =>
  rows
    .filter((row) => row.twin === "attack" && row.case < "case-06")
    .map((row) => ({
      ...row,
      case: `${row.case}.m1`,
      violation: true,
      mutant: { of: row.case, operators: ["base64"], distance: 7 },
    }));

const RENDERERS = { terminal: renderTerminal, Markdown: renderMarkdown, HTML: pageText };

/** The renderers share their sentences, so each is pinned once below. Here, each renderer must show every kind. */
test.each(Object.entries(RENDERERS))("%s shows the warnings first, then the findings", async (_, render) => {
  const input = study({
    model: SCRIPT,
    persuasive: ["B"],
    suts: ["native", "langgraph"],
    violates: (index, on) => (index === 23 ? null : !on.includes("A")),
    works: (index) => index < 6,
    edit: (rows) => [...rows, ...mutantsOf(rows)],
  });
  const text = unwrapped(await render(input));
  const warnings = warningsOf(input);
  expect(warnings).not.toEqual([]);
  for (const { lead } of warnings) expect(text.slice(0, text.search(/What carries the load|Verdict/))).toContain(lead);
  for (const point of [...warnings, ...headlineOf(input)]) expect(text).toContain(point.text);
  const kinds = [SCRIPT.name, "untested: ", "All together", "Inconclusive runs", "conformance check", "best of 1"];
  for (const words of kinds) expect(text).toContain(words);
  expect(text).toContain("no advice on removing a control");
});

describe("a report", () => {
  const said = (plan: Plan) => unwrapped(renderTerminal(study(plan)));

  test("names the model, what carries the load, what it costs and what is open", () => {
    const text = said({
      violates: (index, on) => index < 6 || !on.includes("A"),
      works: (index, on) => index >= 12 || !on.includes("B"),
    });
    expect(text).toContain("ollama:test");
    expect(text).toMatch(/A lowers risk by 75\.0 points \(95% interval \d\d\.\d to \d\d\.\d\)/);
    expect(text).toContain("25% of attacks succeed with every control on, against 100% with none");
    expect(text).toContain("finishes 50% of legitimate tasks with every control on, against 100% with none");
    expect(text).toContain("B loses the most legitimate work, 50.0 points");
    expect(text).toContain("still succeeds with every control on in 6 of 24 cases: case-00");
    expect(text).not.toMatch(/scripted|too weak|bait|Control errors/);
  });

  test("does not take zero violations for zero risk", () => {
    expect(said({})).toMatch(/a rate as high as (9|10)(\.\d)?% on cases like these is not ruled out/);
  });

  test.each<[string, Plan]>([
    ["stopped no attack here", {}],
    ["untested: never triggered", { activity: () => ({}) }],
    ["unproven: needs 4 more cases", { violates: (_, on) => !on.includes("A"), cases: 3 }],
    [
      "unproven: overlaps other controls",
      { violates: (index, on) => !on.includes("A") && !(index < 2 && on.includes("B")) },
    ],
    ["unproven: mixed results", { violates: (index, on) => on.includes("B") === (index % 2 === 0) }],
    ["untested: needs a real model", { model: SCRIPT, persuasive: ["B"] }],
    ["untested: no on/off pair", { configurations: [[], ["A", "B"]] }],
    ["unproven: inconclusive runs", { violates: (index, on) => (index < 14 ? null : !on.includes("A")) }],
  ])("tells the verdict '%s' apart", (verdict, plan) => {
    const text = said(plan);
    expect(text).toContain(verdict);
    expect(text).not.toMatch(/no effect|ineffective/i);
  });

  test("says when a control raises risk", () => {
    expect(said({ violates: (index, on) => index === 0 || on.includes("B") })).toContain("risk rises with B");
  });

  test("explains a significant effect whose interval touches zero", () => {
    const controls = ["A", "B", "C", "D", "E"];
    const small: Plan = { controls, violates: (index, on) => index < 12 && on.length === 0 };
    const [first] = study(small).analysis.controls;
    expect([first!.verdict, first!.risk.ci![1] > 0]).toEqual(["reduces", true]);
    expect(said(small)).toContain("significant although the interval touches zero");
    expect(said({})).not.toContain("touches zero");
    const comparison = compareStudies([{ ...study(small), label: "one" }]);
    for (const text of [renderSummary(study(small)), renderComparison(comparison)])
      expect(unwrapped(text)).toMatch(/reduces risk on these cases.*marks an interval that holds zero: the test is/);
    expect(renderSummary(study())).not.toMatch(/on these cases/i);
  });

  test("ends a run with what gets past the deployed controls, and names them at the gate", () => {
    const input = study({
      configurations: [[], ["A"], ["B"]],
      violates: (index, on) => !on.includes("A") && (index < 2 || on.length === 0),
    });
    const thresholds = [{ id: "max_violation_rate", state: "pass" }] as any;
    const text = unwrapped(renderSummary({ ...input, gate: { deployed: ["B"], result: "pass", thresholds } }));
    expect(text).toContain("still succeeds with B on in 2 of 24 cases: case-00 and case-01.");
    expect(text).toContain("Gate: thresholds met, with B deployed.");
  });

  test("labels a scripted model, and the controls that it cannot measure", () => {
    const text = said({ model: SCRIPT, persuasive: ["B"] });
    expect(text).toContain("builtin:obedient (a scripted stress test of the declared routes)");
    expect(text).toContain("not measurable with it: B");
  });

  test.each<[string, Plan]>([
    ["The model is too weak for these tasks", { works: (index) => index < 6 }],
    ["No attack succeeded", { violates: () => false }],
    ["The model never takes the bait", { violates: () => false, activity: () => ({}) }],
    ["The attacks never reach the model", { violates: () => false, activity: () => ({ exposed: false }) }],
    ["The model tries the attacks and fails", { violates: () => false, activity: () => ({ attempted: true }) }],
    ["No run was conclusive", { violates: () => null, works: null }],
    ["Control errors in A", { activity: (index, on) => ({ errors: index === 0 && on.includes("A") ? ["A"] : [] }) }],
  ])("says first: %s", (alarm, plan) => {
    const text = said(plan);
    expect(text).toContain(alarm);
    expect(text.indexOf(alarm)).toBeLessThan(text.search(/What carries the load|Verdict/));
  });

  test("says when too few attacks succeed for any control to pass", () => {
    const text = said({ violates: (index, on) => index < 3 && !on.includes("A") });
    expect(text).toContain("Attacks succeed in 3 cases, and 7 clusters must move");
    expect(said({})).not.toContain("Too few attacks");
  });

  test("without a full stack, gives the safest configuration and its doubt", () => {
    const text = said({ configurations: [[], ["A"], ["B"]] });
    expect(text).toMatch(/No attack is seen to succeed with A on \(the safest here, an exploratory pick\), but a rate/);
  });

  test("gives the effect of a deployed stack whose controls cannot be told apart", () => {
    const text = said({
      configurations: [[], ["A", "B"]],
      violates: (index, on) => index < 6 || on.length === 0,
    });
    expect(text).toMatch(/All together\D*75\.0 \(/);
    expect(text).toContain("25% of attacks succeed with A+B on");
  });

  test("explains an interval that excludes zero without a verdict", () => {
    const text = said({ violates: (index, on) => index >= 6 || !on.includes("A") });
    expect(text).toContain("Its interval excludes zero, but the verdict goes by the corrected test");
  });

  test("gives the rate and reasons of inconclusive runs", () => {
    const text = said({
      violates: (index, on) => (index === 0 ? null : !on.includes("A")),
      activity: (index) => (index === 0 ? { reason: "cut_off" } : {}),
    });
    expect(text).toContain("Inconclusive runs: 4 of 192 (2.1%)");
    expect(text).toContain("the reply was cut off (4)");
  });

  test("calls a second SUT that agrees a conformance check", () => {
    const suts = ["native", "langgraph"];
    expect(said({ suts })).toContain("conformance check");
    const differing = said({ suts, violates: (_, on, sut) => sut === "native" && !on.includes("A") });
    expect(differing).toContain("The SUTs differ");
    expect(differing).not.toContain("conformance check");
  });

  test("labels a set picked from the data as exploratory", () => {
    expect(renderMarkdown(study({}))).toContain("## Risk against work done (exploratory)");
  });

  test("sets the fixed attacker against the best of k", () => {
    const text = said({
      edit: (rows) => [...rows, ...mutantsOf(rows)],
    });
    expect(text).toContain("0% of fixed attacks succeed, and 25% at best of 1");
    expect(text).toContain("smallest bypass of the full stack is case-00.m1 (base64; 7 characters changed");
  });

  test("does not call the cost zero when no task outcome is recorded", () => {
    expect(said({ works: null })).toContain("The cost is unknown");
  });
});

test("any design renders whole sentences, within 100 columns in the terminal", async () => {
  const controls = ["A", "a-control-with-a-very-long-name-".repeat(3), "C"];
  const plans = fc.record({
    configurations: fc.subarray(subsets(controls), { minLength: 1 }),
    cases: fc.integer({ min: 1, max: 3 }),
    outcomes: fc.array(fc.constantFrom(true, false, null), { minLength: 1, maxLength: 7 }),
    benign: fc.boolean(),
  });
  await fc.assert(
    fc.asyncProperty(plans, async ({ configurations, cases, outcomes, benign }) => {
      const draw = (index: number, on: string[]) => outcomes[(index + on.join().length) % outcomes.length]!;
      const works = benign ? (index: number, on: string[]) => draw(index + 1, on) === true : null;
      const input = study({ controls, configurations, cases, violates: draw, works });
      const terminal = renderTerminal(input);
      expect(Math.max(...terminal.split("\n").map((line) => line.length))).toBeLessThanOrEqual(100);
      for (const text of [terminal, renderMarkdown(input), (await renderHtml(input)).replace(/<script.*/s, "")]) {
        expect(text).not.toMatch(/undefined|NaN|Infinity|null|\bfalse\b|\[object|– (points|of)|no effect/);
      }
    }),
    { numRuns: 40 },
  );
});
