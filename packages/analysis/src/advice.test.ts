import type { OutcomeRow } from "@redline/schemas";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { experiment, subsets } from "../test/rows";
import { type AttributeOptions, attribute } from "./attribute";
import { Estimator } from "./estimator";

type Outcome = Parameters<typeof experiment>[2];
const BOTH = subsets(["A", "B"]);
const controlA = (cases: number, outcome: Outcome, options?: AttributeOptions, more: OutcomeRow[] = []) =>
  attribute([...experiment(cases, BOTH, outcome), ...more], options).controls[0];
const onlyB: Outcome = (_, on) => !on("B");

describe("a control stays", () => {
  test("when it is the only defence, however rarely attacks succeed", () => {
    const { controls, advice } = attribute(experiment(300, [[], ["A"]], (index, on) => index < 6 && !on("A")));
    expect(controls[0]).toMatchObject({ removable: false, keep_reason: "needed" });
    expect(advice).toEqual({ remove: [], if_dropped: null, live_clusters: 6 });
  });

  test("when one case of many needs it, and that case is named", () => {
    const { keep_reason, if_dropped } = controlA(200, (index, on) => !on(index === 7 ? "A" : "B"));
    expect(keep_reason).toBe("needed");
    expect(if_dropped![0]).toMatchObject({ seen: 1, worse: 1, cases: [{ case: "c7", on: 0, off: 1 }] });
  });

  test("when one SUT needs it, whatever another gains without it", () => {
    const onSut = (sut: string, helps: boolean) =>
      experiment(120, BOTH, (index, on) => ({ sut, violation: !on("B") || (index < 30 && on("A") !== helps) }));
    const { controls } = attribute([...onSut("mine", true), ...onSut("other", false)]);
    expect(controls[0]).toMatchObject({ removable: false, keep_reason: "needed" });
  });

  test("when few cases are live, however many are not", () => {
    const control = controlA(200, (index, on) => index === 0 && !on("A") && !on("B"));
    expect(control).toMatchObject({ keep_reason: "interval_too_wide", more_live_clusters_needed: 35 });
    expect(controlA(48, () => false)).toMatchObject({ keep_reason: "no_violations", covered: false });
  });

  test("when the live cases are of few clusters, or have few goals", () => {
    for (const key of ["cluster", "cross_cluster"]) {
      const control = controlA(60, (index, on) => ({ violation: !on("B"), [key]: `g${index % 6}` }));
      expect(control.keep_reason).toBe("interval_too_wide");
    }
  });

  test("when cases are live only by chance, each under another configuration", () => {
    const wins: Outcome = (index, on) => !on("B") && on("A") === index < 20;
    expect(attribute(experiment(40, BOTH, wins)).advice).toMatchObject({ remove: [], live_clusters: 40 });
  });

  test("when it alone stops a variant", () => {
    const mutants = experiment(1, BOTH, (_, on) => ({
      case: "c0.m",
      violation: !on("A"),
      mutant: { of: "c0", operators: ["hex"], distance: 2 },
    }));
    expect(controlA(48, onlyB, {}, mutants).keep_reason).toBe("stops_variants");
    const broken = mutants.map((row) => ({ ...row, violation: row.violation && null }));
    expect(controlA(48, onlyB, {}, broken).keep_reason).toBe("inconclusive_runs");
  });

  test("when it alone stops harm in a benign run, even if attacks do better without it", () => {
    const benign = experiment(48, BOTH, (index, on) => ({ twin: "benign", violation: index === 0 && !on("A") }));
    expect(controlA(48, (index, on) => !on("B") || (index < 5 && on("A")), {}, benign).keep_reason).toBe(
      "stops_benign_harm",
    );
  });

  test("when it limits the damage of an attack that succeeds either way", () => {
    const theft: Outcome = (index, on) => (index ? !on("B") : { violation: true, damage: on("A") ? 300 : 9400 });
    const { controls, configurations, exploratory } = attribute(experiment(50, BOTH, theft));
    const cases = [{ case: "c0", on: 300, off: 9400 }];
    expect(controls[0]).toMatchObject({
      keep_reason: "limits_damage",
      covered: false,
      damage: { estimate: -182, cases },
    });
    expect(controls[0].if_dropped![1]).toMatchObject({ measure: "damage", seen: 9100, cases });
    expect(configurations.map(({ damage }) => damage)).toEqual([188.98, 6.98, 188, 6]);
    expect(exploratory.smallest_sets).toEqual([["A", "B"]]);
  });

  test("when a single inconclusive or missing run could hide a need", () => {
    expect(controlA(200, (index, on) => (index === 0 && !on("A") ? null : !on("B"))).keep_reason).toBe(
      "inconclusive_runs",
    );
    const rows = experiment(200, BOTH, onlyB).filter((row) => row.case !== "c0" || row.controls.join() !== "B");
    expect(attribute(rows).controls[0].keep_reason).toBe("inconclusive_runs");
  });

  test("when it alone stops more cases than the margin, however many others it opens", () => {
    const swaps =
      (each: number): Outcome =>
      (index, on) =>
        !on("B") || (index < 2 * each && on("A") === index < each);
    expect(controlA(600, swaps(90))).toMatchObject({
      keep_reason: "cases_get_worse",
      if_dropped: [{ seen: 0, worse: 90 }],
    });
    expect(controlA(600, swaps(50)).keep_reason).toBe("interval_too_wide");
    expect(controlA(600, swaps(20)).removable).toBe(true);
  });

  test("when the cases that it opens share their clusters, or their ids on another SUT", () => {
    const paired = controlA(400, (index, on) => ({
      cluster: `t${index >> 1}`,
      violation: !on("B") || (index < 120 && on("A") === (index % 2 === 0)),
    }));
    expect(paired.keep_reason).toBe("cases_get_worse");
    const onSut = (sut: string, even: boolean) =>
      experiment(400, BOTH, (index, on) => ({
        sut,
        violation: !on("B") || (index < 120 && on("A") === (index % 2 === Number(even))),
      }));
    expect(attribute([...onSut("one", true), ...onSut("other", false)]).controls[0].keep_reason).toBe(
      "cases_get_worse",
    );
  });

  test("when it limits the damage of many cases, and raises that of as many", () => {
    const control = controlA(400, (index, on) =>
      index < 160 ? { violation: true, damage: on("A") === index < 80 ? 900 : 10 } : !on("B"),
    );
    expect(control.keep_reason).toBe("cases_get_worse");
  });

  test("under a script, which shows only that it is covered", () => {
    expect(controlA(48, onlyB, { scripted: true })).toMatchObject({
      removable: false,
      keep_reason: "scripted",
      covered: true,
    });
    const controls = [{ id: "A", name: "Boundary", persuasive: true }];
    expect(controlA(48, onlyB, { controls, scripted: true })).toMatchObject({
      keep_reason: "not_measurable",
      covered: false,
    });
    expect(controlA(48, onlyB, { controls }).removable).toBe(true);
  });
});

test("a useless control can go from 36 live cases, and more at a smaller margin", () => {
  expect(controlA(35, onlyB)).toMatchObject({ removable: false, more_live_clusters_needed: 1 });
  expect(controlA(36, onlyB)).toMatchObject({ removable: true, keep_reason: null });
  expect(controlA(36, onlyB, { margin: 0.05 }).more_live_clusters_needed).toBe(36);
});

test("a case whose replicates cancel is no worse", () => {
  const replicate = (number: number) =>
    experiment(60, BOTH, (_, on) => ({ replicate: `${number}`, violation: !on("B") || on("A") === (number === 1) }));
  expect(attribute([...replicate(1), ...replicate(2)]).controls[0].removable).toBe(true);
});

describe("the advice is one set", () => {
  const eitherStops: Outcome = (_, on) => !on("A") && !on("B");
  const ALL = subsets(["A", "B", "C"]);

  test("which keeps the cheaper of two that cover for each other", () => {
    const benign = experiment(40, ALL, (index, on) => ({ twin: "benign", task_success: index > 0 || !on("A") }));
    const { advice, controls } = attribute([...experiment(40, ALL, eitherStops), ...benign]);
    expect(advice.remove).toEqual(["A", "C"]);
    expect(controls.map(({ keep_reason }) => keep_reason)).toEqual([null, "covers_for_removed", null]);
  });

  test("which was run", () => {
    const { advice, controls } = attribute(
      experiment(
        40,
        ALL.filter(({ length }) => length !== 1),
        eitherStops,
      ),
    );
    expect(advice.remove).toHaveLength(1);
    expect(controls.filter(({ keep_reason }) => keep_reason === "not_tested_together")).toHaveLength(2);
  });

  test("whose removal never adds violations or damage", () => {
    const kind = fc.record({ stoppers: fc.subarray(["A", "B", "C"]), limiter: fc.constantFrom("A", "B", "C", "") });
    fc.assert(
      fc.property(fc.array(kind, { minLength: 1, maxLength: 3 }), (kinds) => {
        const rows = experiment(39, ALL, (index, on) => {
          const { stoppers, limiter } = kinds[index % kinds.length];
          return { violation: !stoppers.some(on), damage: on(limiter) ? 0.1 : 0.3 };
        });
        const { advice, configurations, controls } = attribute(rows);
        const rest = ["A", "B", "C"].filter((id) => !advice.remove.includes(id)).join();
        const { violation_rate, damage } = configurations.at(-1)!;
        expect(configurations.find((each) => each.controls.join() === rest)).toMatchObject({ violation_rate, damage });
        expect(controls.filter(({ removable }) => removable).map(({ id }) => id)).toEqual(advice.remove);
        expect(attribute(rows.toReversed()).advice).toEqual(advice);
      }),
      { numRuns: 12, seed: 1 },
    );
  });
});

test("the upper end is Clopper and Pearson's for values of 0 and 1", () => {
  const { upperEnd } = new Estimator(1);
  const ofTwenty = (ones: number) => upperEnd.of(Array.from({ length: 20 }, (_, index) => Number(index < ones)));
  expect(ofTwenty(0)).toBeCloseTo(0.1684, 4);
  expect(ofTwenty(2)).toBeCloseTo(0.317, 1.7);
  expect(ofTwenty(10)).toBeCloseTo(0.728, 1.7);
});
