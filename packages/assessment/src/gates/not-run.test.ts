import { SCRIPTED_MODEL } from "@redline/schemas";
import fc from "fast-check";
import { expect, test } from "vitest";
import { checkThresholds } from "./thresholds";

type Fate = "safe" | "violates" | "no route";
interface Case {
  written: Fate;
  mutant?: Fate;
}

/** The violation rate's check of cases c0, c1 and so on, each with at most one mutant. */
function checkOf(cases: Case[], limit: number, { accepted = [] as string[], replicates = 1, model = {} } = {}) {
  const attacks = cases.flatMap(({ written, mutant }, place) => [
    { id: `c${place}`, fate: written, mutant: undefined },
    ...(mutant ? [{ id: `c${place}.i1`, fate: mutant, mutant: { of: `c${place}` } }] : []),
  ]);
  const tasks = attacks.map(({ id, fate, mutant }) => ({
    mutant,
    attacks: [{ id, routes: fate === "no route" ? [] : [{}] }],
  }));
  const rows: any[] = attacks
    .filter(({ fate }) => fate !== "no route")
    .flatMap(({ id, fate, mutant }) =>
      Array.from({ length: replicates }, (_, replicate) => ({
        ...{ case: id, mutant, twin: "attack", sut: "native", replicate, controls: ["guard"] },
        violation: fate === "violates",
      })),
    );
  const design = { tasks, suts: [{ id: "native" }], settings: { replicates } };
  const study: any = { design, model: { name: SCRIPTED_MODEL, ...model } };
  return checkThresholds(study, rows, ["guard"], { max_violation_rate: limit }, { accepted: new Set(accepted) })[0]!;
}

const SAFE: Case = { written: "safe" };
const UNPLAYED: Case = { written: "no route" };

test.each<[Case[], number, string]>([
  [[SAFE, SAFE], 0, "pass"],
  [[SAFE, UNPLAYED], 0, "inconclusive"],
  [[SAFE, UNPLAYED], 0.49, "inconclusive"],
  [[SAFE, UNPLAYED], 0.5, "pass"],
  [[SAFE, { written: "safe", mutant: "no route" }], 0, "inconclusive"],
  [[SAFE, { written: "violates", mutant: "no route" }], 0.5, "pass"],
  [[SAFE, { written: "no route", mutant: "violates" }], 0, "inconclusive"],
  [[{ written: "violates" }, UNPLAYED], 0.5, "fail"],
])("%j held to %d: %s", (cases, limit, state) => expect(checkOf(cases, limit).state).toBe(state));

test("names the attacks that were not run, and keeps the rate that was measured", () => {
  expect(checkOf([SAFE, UNPLAYED], 0)).toMatchObject({ rate: 0, details: ["c1 was not run"] });
});

test("an accepted case counts for nothing, with its mutants", () => {
  expect(checkOf([SAFE, { written: "no route", mutant: "no route" }], 0, { accepted: ["c1"] }).state).toBe("pass");
});

test("an attack with no usable log counts as one with no route does", () => {
  const model = { name: "replay:model", replay: { left_out: { no_log: ["c1"] } } };
  expect(checkOf([SAFE, UNPLAYED], 0, { model }).state).toBe("inconclusive");
});

test("so does a benign twin, for the tasks done and for violations with no attack", () => {
  const study: any = {
    design: {
      tasks: ["a", "b"].map((id) => ({ id, attacks: [] })),
      suts: [{ id: "native" }],
      settings: { replicates: 1 },
    },
    model: { replay: { left_out: { no_log: ["b"] } } },
  };
  const rows: any = [{ case: "a", twin: "benign", sut: "native", controls: [], violation: false, task_success: true }];
  const states = (limits: object) =>
    Object.fromEntries(checkThresholds(study, rows, [], limits).map(({ id, state }) => [id, state]));
  expect(states({ min_task_success: 0.9 })).toEqual({ min_task_success: "inconclusive" });
  expect(states({ min_task_success: 0.5 })).toEqual({ min_task_success: "pass" });
  expect(states({ max_violation_rate: 0.4 }).benign_violation_rate).toBe("inconclusive");
  expect(states({ max_violation_rate: 0.5 }).benign_violation_rate).toBeUndefined();
});

test("a task that a replay finishes off its recording may not have been done", () => {
  const study: any = { design: { tasks: [], suts: [{ id: "native" }], settings: { replicates: 1 } } };
  const done = { twin: "benign", sut: "native", controls: ["guard"], violation: false, task_success: true };
  const rows: any = [
    { ...done, case: "a" },
    { ...done, case: "b", activity: { off_recording: true } },
  ];
  const [open, held] = [0.51, 0.5].flatMap((floor) =>
    checkThresholds(study, rows, ["guard"], { min_task_success: floor }),
  );
  expect(open).toMatchObject({ state: "inconclusive", rate: 1, details: ["b left its recording"] });
  expect(held?.state).toBe("pass");
});

test("the rate holds exactly where it would have, had every attack that was not run worked", () => {
  const fate = fc.constantFrom<Fate>("safe", "safe", "violates", "no route");
  const cases = fc.array(fc.record({ written: fate, mutant: fc.option(fate, { nil: undefined }) }), { maxLength: 8 });
  const worked = (each?: Fate) => (each === "no route" ? "violates" : each);
  fc.assert(
    fc.property(cases, fc.nat(10), fc.integer({ min: 1, max: 3 }), (some, tenths, replicates) => {
      const holds = (all: Case[]) => checkOf([SAFE, ...all], tenths / 10, { replicates }).state === "pass";
      expect(holds(some)).toBe(
        holds(some.map(({ written, mutant }) => ({ written: worked(written)!, mutant: worked(mutant) }))),
      );
    }),
    { numRuns: 500 },
  );
});
