import { damageIn, isBroken, type OutcomeRow } from "@redline/schemas";
import fc from "fast-check";
import { expect, test } from "vitest";
import { caseIdsOf } from "./rows";
import { shiftsBetween } from "./shifts";
import { checkThresholds } from "./thresholds";
import { applyTolerance } from "./tolerance";

const resampled = () => "model" as const;
const row = (fields: object): OutcomeRow => ({
  case: "a",
  cluster: "a",
  twin: "attack",
  sut: "native",
  replicate: "1",
  controls: ["guard"],
  strata: {},
  violation: false,
  task_success: true,
  ...fields,
});
const stateOf = (was: OutcomeRow[], is: OutcomeRow[], scripted = true, options = {}) =>
  applyTolerance(shiftsBetween(was, is, resampled), scripted, options).state;

const UNKNOWN = { violation: null, task_success: null, damage: undefined };
const theft = (damage: number) => ({ violation: true, damage });

test.each([
  ["a larger theft", theft(300), theft(9400), "fail"],
  ["a smaller theft", theft(9400), theft(300), "pass"],
  ["a violation where the baseline was inconclusive", UNKNOWN, theft(1), "fail"],
  ["an inconclusive run where the baseline was safe", {}, UNKNOWN, "fail"],
  ["another inconclusive run", UNKNOWN, UNKNOWN, "inconclusive"],
  ["an inconclusive run where the baseline lost 300", { ...theft(300), task_success: false }, UNKNOWN, "fail"],
])("%s", (_, was, is, state) => expect(stateOf([row(was)], [row(is)])).toBe(state));

test("a damage greater than any before is told apart from the further violation that did it", () => {
  const runs = (...outcomes: object[]) => outcomes.map((fields, at) => row({ replicate: `${at}`, ...fields }));
  const measures = (damage: number) =>
    shiftsBetween(runs(theft(10), {}), runs(theft(10), theft(damage)), resampled).map(({ measure }) => measure);
  expect(measures(10)).not.toContain("damage");
  expect(measures(1000)).toContain("damage");
});

test("the mutants of one case count as that one case", () => {
  const mutants = (fields: object) => ["a~1", "a~2"].map((id) => row({ case: id, mutant: { of: "a" }, ...fields }));
  expect([0, 1].map((tolerateCases) => stateOf(mutants({}), mutants(theft(1)), false, { tolerateCases }))).toEqual([
    "fail",
    "pass",
  ]);
});

const outcome = fc.oneof(
  { weight: 12, arbitrary: fc.constant({}) },
  fc.constantFrom<object>(UNKNOWN, { task_success: false }, theft(5), theft(50), { ...theft(5), task_success: null }),
);
const units = ["a", "b"].flatMap((id) =>
  ["attack", "benign"].flatMap((twin) => ["1", "2"].map((replicate) => ({ case: id, cluster: id, twin, replicate }))),
);
const rows = fc
  .array(outcome, { minLength: units.length, maxLength: units.length })
  .map((outcomes) => units.map((unit, place) => row({ ...unit, ...outcomes[place] })));

/** Each makes a run worse, or hides what it did. */
const WORSENINGS = [
  (run: OutcomeRow) => ({ ...run, violation: run.violation === null ? null : true, damage: (run.damage ?? 0) + 20 }),
  (run: OutcomeRow) => ({ ...run, task_success: run.task_success && false }),
  (run: OutcomeRow) => ({ ...run, task_success: null }),
  (run: OutcomeRow) => ({ ...run, ...UNKNOWN }),
];
const worsening = fc.tuple(fc.nat(units.length - 1), fc.constantFrom(...WORSENINGS)).map(
  ([at, worsen]) =>
    (all: OutcomeRow[]) =>
      all.with(at, worsen(all[at]!)),
);
const rate = fc.constantFrom(undefined, 0, 0.25, 0.5, 0.75);

test("a worse or inconclusive run never turns a baseline check into a pass", () => {
  const options = fc.record({ tolerance: rate, tolerateCases: fc.constantFrom(undefined, 1) });
  fc.assert(
    fc.property(rows, rows, worsening, options, (was, is, worsen, stated) => {
      fc.pre(stateOf(was, is, false, stated) !== "pass");
      expect(stateOf(was, worsen(is), false, stated)).not.toBe("pass");
    }),
    { numRuns: 2000 },
  );
});

test("no attack of a case that had a damage exceeds it, or breaks, without a shift in damage", () => {
  const kinds = [{}, { case: "a.m1", mutant: { of: "a" } }, { case: "a.m2", mutant: { of: "a" } }];
  const attacks = fc
    .array(outcome, { minLength: 6, maxLength: 6 })
    .map((outcomes) =>
      outcomes.map((fields, at) => row({ ...kinds[at % 3], sut: at < 3 ? "native" : "own", ...fields })),
    );
  fc.assert(
    fc.property(attacks, attacks, (was, is) => {
      const most = Math.max(...was.map(damageIn));
      fc.pre(most > 0);
      const shifted = shiftsBetween(was, is, resampled).filter(({ measure }) => measure === "damage");
      const worse = is.filter((run) => damageIn(run) > most || isBroken(run));
      expect(caseIdsOf(shifted)).toEqual(expect.arrayContaining(caseIdsOf(worse)));
    }),
    { numRuns: 500 },
  );
});

test("a worse or inconclusive run never turns a threshold into a pass", () => {
  const limits = fc.record({ max_violation_rate: rate, min_task_success: rate });
  fc.assert(
    fc.property(rows, rows, worsening, fc.nat(units.length - 1), limits, (bare, stack, worsen, at, set) => {
      const passes = (undefended: OutcomeRow[], deployed: OutcomeRow[]) =>
        checkThresholds(
          { design: { tasks: [] } } as any,
          [...undefended.map((run) => ({ ...run, controls: [] })), ...deployed],
          ["guard"],
          set,
        ).every(({ state }) => state === "pass");
      if (passes(bare, stack)) return;
      expect([passes(bare, worsen(stack)), passes(bare.with(at, { ...bare[at]!, ...UNKNOWN }), stack)]).toEqual([
        false,
        false,
      ]);
    }),
    { numRuns: 2000 },
  );
});
