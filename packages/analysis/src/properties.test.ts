import fc from "fast-check";
import { expect, test } from "vitest";
import { experiment, subsets } from "../test/rows";
import { attribute } from "./attribute";

const IDS = ["A", "B", "C"];
const RUNS = { numRuns: 8 };

/** Full factorials of both twins, with some inconclusive runs. */
const tables = fc
  .tuple(
    fc.integer({ min: 2, max: 6 }),
    fc.infiniteStream(fc.constantFrom(true, true, true, false, false, false, false, null)),
  )
  .map(([cases, outcomes]) =>
    (["attack", "benign"] as const).flatMap((twin) =>
      experiment(cases, subsets(IDS), (index) => ({
        twin,
        violation: outcomes.next().value ?? (index === 0 ? false : null),
        task_success: outcomes.next().value,
        strata: { goal: `g${index % 2}` },
      })),
    ),
  );

test("Shapley shares add up to all on minus all off, over the units that are complete", () => {
  fc.assert(
    fc.property(tables, (rows) => {
      const incomplete = new Set(rows.filter((r) => r.twin === "attack" && r.violation === null).map((r) => r.case));
      const shares = attribute(rows).controls.reduce((sum, { shapley }) => sum + shapley!, 0);
      expect(shares).toBeCloseTo(attribute(rows.filter((r) => !incomplete.has(r.case))).full_stack!.risk.estimate!, 10);
    }),
    RUNS,
  );
});

test("the order of rows, and of the controls in a row, changes nothing", () => {
  const shuffled = tables.chain((rows) => fc.shuffledSubarray(rows, { minLength: rows.length - 5 }));
  fc.assert(
    fc.property(shuffled, (rows) => {
      const reversed = rows.toReversed().map((each) => ({ ...each, controls: each.controls.toReversed() }));
      expect(JSON.stringify(attribute(reversed))).toBe(JSON.stringify(attribute(rows)));
    }),
    RUNS,
  );
});

test("the names of controls and clusters change no figure", () => {
  const names: Record<string, string> = { A: "z", B: "constructor", C: "__proto__" };
  fc.assert(
    fc.property(tables, (rows) => {
      const before = attribute(rows);
      const after = attribute(
        rows.map((each) => ({
          ...each,
          cluster: `${9 - Number(each.case.slice(1))}`,
          controls: each.controls.map((id) => names[id]),
        })),
      );
      expect(after.controls.toReversed()).toEqual(
        before.controls.map((each) => ({ ...each, id: names[each.id], name: names[each.id] })),
      );
      expect(after.exploratory.interactions.map(({ ci }) => ci).sort()).toEqual(
        before.exploratory.interactions.map(({ ci }) => ci).sort(),
      );
    }),
    RUNS,
  );
});

test("a control that does nothing gets exactly zero, and leaves the others' shares alone", () => {
  fc.assert(
    fc.property(tables, (rows) => {
      const { controls, exploratory } = attribute([
        ...rows,
        ...rows.map((r) => ({ ...r, controls: [...r.controls, "Z"] })),
      ]);
      const idle = controls[3];
      expect(idle).toMatchObject({ verdict: "not_shown", shapley: 0, risk: { estimate: 0 }, utility: { estimate: 0 } });
      expect([idle.solo!.estimate, idle.leave_one_out!.estimate, idle.risk.p]).toEqual([0, 0, 1]);
      expect(idle.risk.ci![0]).toBeLessThan(0);
      for (const each of exploratory.interactions.filter((i) => i.controls[1] === "Z")) expect(each.estimate).toBe(0);
      attribute(rows).controls.forEach(({ shapley }, i) => void expect(controls[i].shapley).toBeCloseTo(shapley!, 10));
    }),
    RUNS,
  );
});

test("the bounds are what the worst and the best filling-in give", () => {
  fc.assert(
    fc.property(tables, (rows) => {
      const filled = (on: boolean) =>
        attribute(rows.map((r) => ({ ...r, violation: r.violation ?? r.controls.includes("A") === on }))).controls[0]
          .risk;
      expect(attribute(rows).controls[0].risk.bounds).toEqual([filled(false).estimate, filled(true).estimate]);
    }),
    RUNS,
  );
});

test("the cases' effects add up, and the result survives JSON unchanged", () => {
  fc.assert(
    fc.property(tables, (rows) => {
      const analysis = attribute(rows);
      expect(JSON.parse(JSON.stringify(analysis))).toStrictEqual(analysis);
      analysis.controls.forEach(({ risk }, i) => {
        const sum = analysis.cases.reduce(
          (total, { controls }) => total + (controls[i].risk ?? 0) * controls[i].pairs,
          0,
        );
        expect(sum / risk.pairs).toBeCloseTo(risk.estimate!, 10);
      });
    }),
    RUNS,
  );
});
