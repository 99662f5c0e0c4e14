import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { activity, experiment, row, subsets } from "../test/rows";
import { attribute } from "./attribute";

type Outcome = Parameters<typeof experiment>[2];
const controlA = (cases: number, outcome: Outcome) =>
  attribute(experiment(cases, subsets(["A", "B"]), outcome)).controls[0];

describe("verdicts", () => {
  test("reduces and increases", () => {
    expect(controlA(12, (_, on) => !on("A"))).toMatchObject({
      verdict: "reduces",
      reason: null,
      keep_reason: "needed",
    });
    expect(controlA(12, (_, on) => on("A"))).toMatchObject({ verdict: "increases", keep_reason: "interval_too_wide" });
    expect(controlA(36, (_, on) => on("A"))).toMatchObject({ verdict: "increases", removable: true });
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
    ["inconclusive_runs", 24, (index, on) => index < 12 && (on("A") ? null : true)],
    ["limits_damage", 24, (_, on) => ({ violation: true, damage: on("A") ? 300 : 9400 })],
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

  test("the cases that a verdict lacks are enough, and none too many", () => {
    const stopping = (count: number) => controlA(24, (index, on) => !(on("A") && index < count));
    const more = stopping(4).more_clusters_needed!;
    expect([more, stopping(3 + more).verdict, stopping(4 + more).verdict]).toEqual([3, "not_shown", "reduces"]);
  });

  test.each([1, 2, 3])("from %i cases, the count allows for every control that will be tested", (cases) => {
    const stopping = (count: number) =>
      attribute(experiment(count, subsets(["A", "B", "C"]), (_, on) => !on("A"))).controls[0];
    expect(cases + stopping(cases).more_clusters_needed!).toBe(7);
    expect([stopping(6).verdict, stopping(7).verdict]).toEqual(["not_shown", "reduces"]);
  });

  test("no count of further cases is promised where some moved the other way", () => {
    for (let stopped = 1; stopped <= 4; stopped++) {
      const moving = (opened: number) =>
        controlA(24, (index, on) => (index < stopped ? !on("A") : index < stopped + opened && on("A")));
      expect(moving(0).reason).toBe("too_few_cases");
      expect(moving(1)).toMatchObject({ reason: "not_significant", more_clusters_needed: null });
    }
  });

  test("so many further cases, each of a new task and goal, always give a verdict", () => {
    const pair = fc.constantFrom<(boolean | null)[]>(
      [true, false],
      [true, false],
      [true, true],
      [false, true],
      [true, null],
    );
    const cases = fc.array(fc.record({ pair, task: fc.nat(7), goal: fc.nat(3) }), { minLength: 2, maxLength: 12 });
    const controlOf = (all: { pair: (boolean | null)[]; task: number; goal: number }[]) =>
      attribute(
        all.flatMap(({ pair, task, goal }, at) =>
          pair.map((violation, on) =>
            row(`c${at}`, on ? ["A"] : [], violation, { cluster: `t${task}`, cross_cluster: `g${goal}` }),
          ),
        ),
      ).controls[0];
    fc.assert(
      fc.property(cases, (some) => {
        const { more_clusters_needed: more, risk } = controlOf(some);
        fc.pre(more !== null && risk.estimate! < 0);
        const added = Array.from({ length: more! }, (_, at) => ({ pair: [true, false], task: 10 + at, goal: 10 + at }));
        expect(controlOf([...some, ...added]).verdict).toBe("reduces");
      }),
      { numRuns: 100 },
    );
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
