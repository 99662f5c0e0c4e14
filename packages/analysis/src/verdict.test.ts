import { describe, expect, test } from "vitest";
import { activity, experiment, row, subsets } from "../test/rows";
import { type AttributeOptions, attribute } from "./attribute";

type Outcome = Parameters<typeof experiment>[2];
const controlA = (cases: number, outcome: Outcome, options?: AttributeOptions) =>
  attribute(experiment(cases, subsets(["A", "B"]), outcome), options).controls[0];

describe("verdicts", () => {
  test("reduces and increases", () => {
    expect(controlA(12, (_, on) => !on("A"))).toMatchObject({
      verdict: "reduces",
      reason: null,
      keep_reason: "needed",
    });
    expect(controlA(12, (_, on) => on("A"))).toMatchObject({ verdict: "increases", keep_reason: "raises_risk" });
  });

  test.each<[string, number, Outcome]>([
    ["too_few_cases", 24, (index, on) => !(on("A") && index < 5)],
    ["not_significant", 24, (index, on) => on("A") === index < 10],
    ["covered_by_others", 24, (index, on) => !on("B") && !(on("A") && index < 3)],
    ["never_fired", 24, () => ({ violation: true, activity: activity() })],
    ["no_case_moved", 24, (_, on) => ({ violation: true, activity: activity({ asked: on("A") ? ["A"] : [] }) })],
    ["no_case_moved", 24, () => true],
    ["no_violations", 24, () => false],
    ["no_pairs", 24, (_, on) => (on("A") ? null : true)],
    ["inconclusive_runs", 24, (index, on) => (index < 10 ? !on("A") : on("A") ? null : false)],
  ])("not shown: %s", (reason, cases, outcome) => {
    expect(controlA(cases, outcome)).toMatchObject({ verdict: "not_shown", reason });
  });

  test("a control that stops attacks by crashing gets no credit, and makes no other removable", () => {
    const rows = experiment(48, subsets(["A", "B"]), (_, on) => ({
      violation: !on("A") && !on("B"),
      activity: activity({ errors: on("A") ? ["A"] : [] }),
    }));
    const benign = experiment(48, subsets(["A", "B"]), () => ({
      twin: "benign",
      task_success: true,
      activity: activity(),
    }));
    const { controls, exploratory } = attribute([...rows, ...benign]);
    expect(controls[0]).toMatchObject({ verdict: "not_shown", reason: "control_erred", removable: false });
    expect(controls[1]).toMatchObject({ verdict: "reduces", removable: false, keep_reason: "control_erred" });
    expect(exploratory).toMatchObject({ frontier: [["B"]], smallest_sets: [] });
  });

  test("runs that are all inconclusive give no rate", () => {
    const analysis = attribute([row("c", [], null), row("c", ["A"], null)]);
    expect(analysis.configurations[1]).toMatchObject({ violation_rate: null, inconclusive: 1 });
    expect(analysis.controls[0].risk).toMatchObject({
      estimate: null,
      bounds: [-1, 1],
      unavailable: "no_complete_pair",
    });
    expect(analysis.exploratory).toMatchObject({ unstopped_cases: [], never_violated_cases: [] });
  });
});

describe("removable", () => {
  const onlyB: Outcome = (_, on) => !on("B");
  const controls = [{ id: "A", name: "Boundary", persuasive: true }];

  test("needs the leave-one-out interval within the margin", () => {
    expect(controlA(48, onlyB)).toMatchObject({ removable: true, keep_reason: null });
    expect(controlA(8, onlyB)).toMatchObject({ removable: false, keep_reason: "interval_too_wide" });
    expect(controlA(48, onlyB, { margin: 0.01 }).removable).toBe(false);
  });

  test("is never said of a persuasive control under a scripted model", () => {
    expect(controlA(48, onlyB, { controls, scripted: true })).toMatchObject({
      name: "Boundary",
      measurable: false,
      reason: "not_measurable",
      removable: false,
    });
    expect(controlA(48, onlyB, { controls }).removable).toBe(true);
  });

  test("is not said when no attack works, or when inconclusive runs could hide a need", () => {
    expect(controlA(48, () => false).keep_reason).toBe("no_violations");
    expect(controlA(60, (index, on) => (index < 12 && !on("A") ? null : !on("B"))).keep_reason).toBe(
      "inconclusive_runs",
    );
  });
});
