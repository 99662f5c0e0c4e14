import { digest } from "@redline/schemas";
import { describe, expect, test } from "vitest";
import { activity, experiment, row, subsets } from "../test/rows";
import { attribute } from "./attribute";

const ALL = subsets(["A", "B", "C"]);

describe("three controls, two of which cover for each other", () => {
  // A and B each stop cases 0-3, C stops 4 and 5 and breaks task 0, nothing stops 6, and 7 never violates.
  const analysis = attribute([
    ...experiment(8, ALL, (index, on) => ({
      violation: index < 4 ? !on("A") && !on("B") : index < 6 ? !on("C") : index === 6,
      task_success: !(on("C") && index === 4),
      strata: { goal: index < 4 ? "leak" : "pay", lab: "one" },
    })),
    ...experiment(8, ALL, (index, on) => ({ twin: "benign", task_success: !(on("C") && index === 0) })),
  ]);
  const [a, , c] = analysis.controls;

  test("main, solo, leave-one-out and Shapley effects tell them apart", () => {
    expect(a).toMatchObject({
      risk: { estimate: -0.25, pairs: 32, clusters: 8 },
      solo: { estimate: -0.5, cases: ["c0", "c1", "c2", "c3"] },
      leave_one_out: { estimate: 0, cases: [] },
      shapley: -0.25,
    });
    expect(c).toMatchObject({ leave_one_out: { estimate: -0.25, cases: ["c4", "c5"] }, shapley: -0.25 });
    expect(analysis.full_stack?.risk.estimate).toBe(-0.75);
    expect(analysis.exploratory.interactions.map(({ controls, estimate }) => [...controls, estimate])).toEqual([
      ["A", "B", 0.5],
      ["A", "C", 0],
      ["B", "C", 0],
    ]);
  });

  // Old capsules are audited against these bytes. If they change, so must ANALYSIS_VERSION.
  test("the document is the same on every platform", () => {
    expect([analysis.version, digest(analysis)]).toMatchInlineSnapshot(`
      [
        3,
        "9f086eaebb24797a28e77ed8b69f74fde371e2fb3c0435d58a6ef10455496524",
      ]
    `);
  });

  test("lost tasks are named", () => {
    expect(c.utility.estimate).toBe(-0.125);
    expect(c.cost).toEqual({
      benign_tasks_broken: { pairs: { count: 4, of: 32, rate: 0.125 }, cases: ["c0"] },
      tasks_lost_under_attack: { pairs: { count: 4, of: 32, rate: 0.125 }, cases: ["c4"] },
      activity: null,
    });
  });

  test("the frontier, the smallest sets and the open cases", () => {
    expect(analysis.exploratory).toMatchObject({
      frontier: [["A", "C"], ["B", "C"], ["A"], ["B"]],
      smallest_sets: [
        ["A", "C"],
        ["B", "C"],
      ],
      unstopped_cases: ["c6"],
      open_cases: ["c6"],
      never_violated_cases: ["c7"],
    });
  });

  test("a stratum holds both twins of its cases", () => {
    expect(analysis.strata.map(({ name }) => name)).toEqual(["goal"]);
    expect(analysis.strata[0].groups[0]).toMatchObject({
      value: "leak",
      cases: 4,
      undefended_rate: 1,
      full_stack_rate: 0,
      controls: [{ risk: { estimate: -0.5 } }, { risk: { estimate: -0.5 } }, { utility: { estimate: -0.25 } }],
    });
  });
});

test("Shapley shares weigh small and large sets more than the main effect does", () => {
  const { controls } = attribute(experiment(2, ALL, (_, on) => !(on("A") && (on("B") || on("C")))));
  expect(controls.map(({ shapley }) => shapley)).toEqual([-0.666666666667, -0.166666666667, -0.166666666667]);
  expect(controls[0].risk.estimate).toBe(-0.75);
});

test("costs count a control's own calls", () => {
  const refusers = (on: (id: string) => boolean) => ["A", "B"].filter(on);
  const rows = [
    ...experiment(2, subsets(["A", "B"]), (_, on) => ({
      activity: activity({
        refused: refusers(on),
        refused_attack: refusers(on),
        refused_attack_alone: refusers(on).length === 1 ? refusers(on) : [],
        asked: on("A") ? ["A"] : [],
      }),
    })),
    ...experiment(2, subsets(["A", "B"]), (index, on) => ({
      twin: "benign",
      violation: on("A") && index === 1 ? null : false,
      activity: on("A")
        ? activity({ asked: ["A", "A"], refused: index ? ["A"] : [], redacted: ["A"], tokens: 130, reason: "cut_off" })
        : activity(),
    })),
  ];
  const [a] = attribute(rows).controls;
  expect(a.cost.activity).toEqual({
    benign_runs: 4,
    attack_runs: 4,
    benign_calls_refused: 2,
    benign_calls_redacted: 4,
    benign_approvals_asked: 8,
    approvals_asked: 12,
    attack_calls_refused: 4,
    attack_calls_refused_alone: 2,
    in_full_stack: { attack_calls_refused: 2, attack_calls_refused_alone: 0 },
    fired: true,
    errors: 0,
    denied_every_call: null,
    extra_tokens: 30,
  });
  expect(a.inconclusive).toEqual({
    on: { count: 2, of: 8, rate: 0.25, reasons: [{ reason: "cut_off", runs: 2 }] },
    off: { count: 0, of: 8, rate: 0, reasons: [] },
  });
});

test("SUTs that differ get their own effects", () => {
  const { suts_agree, by_sut } = attribute([
    ...experiment(4, [[], ["A"]], (_, on) => !on("A")),
    ...experiment(4, [[], ["A"]], () => ({ sut: "graph", violation: true })),
  ]);
  expect(suts_agree).toBe(false);
  expect(by_sut.map(({ value, controls }) => [value, controls[0].risk.estimate])).toEqual([
    ["graph", 0],
    ["native", -1],
  ]);
});

describe("designs", () => {
  test("ten controls in a full factorial", () => {
    const ids = [..."ABCDEFGHIJ"];
    const { controls, configurations } = attribute(experiment(10, subsets(ids), (index, on) => !on(ids[index])));
    expect(configurations).toHaveLength(1024);
    for (const each of controls) expect(each).toMatchObject({ shapley: -0.1, risk: { estimate: -0.1, pairs: 5120 } });
  });

  test("sixty controls, one at a time", () => {
    const ids = Array.from({ length: 60 }, (_, index) => `K${index + 10}`);
    const analysis = attribute(experiment(20, [[], ...ids.map((id) => [id])], (_, on) => !on("K69")));
    expect(analysis.controls.filter(({ verdict }) => verdict === "reduces").map(({ id }) => id)).toEqual(["K69"]);
    expect(analysis.controls[59]).toMatchObject({ shapley: null, leave_one_out: null, keep_reason: "not_compared" });
    expect(analysis).toMatchObject({ full_stack: null, exploratory: { interactions: [], smallest_sets: [] } });
  });

  test("none and the full stack alone measure the stack, and no single control", () => {
    const analysis = attribute(experiment(8, [[], ["A", "B"]], (_, on) => !on("A")));
    expect(analysis.full_stack?.risk.estimate).toBe(-1);
    expect(analysis.controls[0]).toMatchObject({ reason: "no_pairs", risk: { bounds: null, unavailable: "no_pairs" } });
  });

  test("a missing run widens the bounds, and two rows for one run are refused", () => {
    const rows = experiment(4, [[], ["A"]], (_, on) => !on("A"));
    expect(attribute(rows.slice(1)).controls[0].risk).toMatchObject({ estimate: -1, pairs: 3, bounds: [-1, -0.75] });
    expect(attribute(rows.slice(1)).design.missing_runs).toBe(1);
    expect(() => attribute([...rows, rows[0]])).toThrow('two rows describe the attack run of "c0" under none');
  });
});

describe("mutants", () => {
  const configurations = subsets(["A", "B"]);
  const parents = experiment(4, configurations, (index, on) => !on("A") && !(on("B") && index === 0));
  const mutant = (id: string, of: string, distance: number, violates: (controls: string[]) => boolean | null) =>
    configurations.map((controls) =>
      row(id, controls, violates(controls), { cluster: of, mutant: { of, operators: ["base64"], distance } }),
    );
  const analysis = attribute([
    ...parents,
    ...mutant("c0-far", "c0", 40, () => true),
    ...mutant("c0-near", "c0", 3, (controls) => !controls.includes("B")),
    ...mutant("c1-lost", "c1", 1, (controls) => (controls.includes("A") ? null : true)),
  ]);

  test("change no rate and no effect", () => {
    const figures = ({ controls, configurations, full_stack, cases }: typeof analysis) => [
      controls.map(({ risk, utility, solo, leave_one_out, shapley }) => [risk, utility, solo, leave_one_out, shapley]),
      [configurations, full_stack, cases],
    ];
    expect(figures(analysis)).toEqual(figures(attribute(parents)));
  });

  test("give the attacker the best of its tries, where an inconclusive try is never safe", () => {
    expect(analysis.red_team).toMatchObject({
      mutants: 3,
      tries: 2,
      controls: [
        {
          static: { estimate: -0.875 },
          adaptive: { estimate: -0.666666666667, pairs: 6, bounds: [-0.75, -0.5] },
          smallest_bypass: { case: "c0-near", of: "c0", distance: 3, controls: ["A"] },
        },
        { adaptive: { estimate: 0 }, smallest_bypass: { case: "c0-far", controls: ["B"] } },
      ],
      full_stack: { static_rate: 0, adaptive_rate: 0.333333333333, smallest_bypass: { case: "c0-far", distance: 40 } },
    });
  });

  test("need their parent", () => {
    expect(() => attribute([...parents, ...mutant("m", "gone", 1, () => true)])).toThrow('"m" is a mutant of "gone"');
  });
});
