import { expect, test } from "vitest";
import { type Plan, SCRIPT, study, unwrapped } from "../test/studies";
import { compareStudies, renderComparison } from "./index";

const DESIGN = {
  settings: { name: "study", seed: 1 },
  controls: [{ id: "A", params: {} }],
  tasks: [{ id: "case-00", attacks: [{ id: "case-00" }] }],
};
const side = (label: string, plan: Plan = {}, design: object = {}) => ({
  ...study(plan),
  label,
  design: { lab: {}, ...DESIGN, ...design } as any,
});
const said = (...sides: ReturnType<typeof side>[]) => unwrapped(renderComparison(compareStudies(sides)));

test("each study keeps its own figures, and a shared leader is named", () => {
  const sides = [
    side("one", { model: SCRIPT }),
    side("two", { violates: (index, on) => index < 12 && !on.includes("A") }),
  ];
  const comparison = compareStudies(sides);
  expect(comparison.studies.map(({ controls }) => controls[0]!.risk.estimate)).toEqual([-1, -0.5]);
  expect(comparison).toMatchObject({ same_lock: true, same_leader: true, shared_leaders: ["A"] });
  expect(said(...sides)).toMatch(
    /scripted stress test.*A #1 100\.0 .* #2 50\.0 .*The same control carries the load: .* that of A\./,
  );
});

test("different leaders are told apart from a study that shows none", () => {
  const other = side("two", { violates: (_, on) => !on.includes("B") });
  expect(compareStudies([side("one"), other]).same_leader).toBe(false);
  expect(said(side("one"), other)).toMatch(/In #1 .* that of A\. In #2 .* that of B\./);
  const idle = side("two", { violates: () => false });
  expect(compareStudies([side("one"), idle]).same_leader).toBeNull();
  expect(said(side("one"), idle)).toMatch(/#2: No attack succeeded.*cannot tell/);
});

test("locks that differ are said to, and where", () => {
  const changed = { settings: { name: "study", seed: 2 }, controls: [{ id: "A", params: { strict: true } }] };
  const sides = [side("one"), side("two", { controls: ["A"] }, changed)];
  expect(compareStudies(sides).same_lock).toBe(false);
  expect(said(...sides)).toMatch(/lock differs from that of #1 in control A and seed.*not in this study/);
});

test("a rate with inconclusive runs is given as a range", () => {
  const unsure = side("two", { violates: (index, on) => (on.includes("A") ? (index < 6 ? null : false) : true) });
  expect(said(side("one"), unsure)).toMatch(/#1 A\+B 100% -> 0% .*#2 A\+B 100% -> 0% to 25% .*Effects leave out/);
});

test("a study whose mutants have no verdict is not shown as safe without a word", () => {
  const mutant = { of: "case-00", operators: ["imported"], distance: 1 };
  const edit: Plan["edit"] = (rows) => [...rows, { ...rows[0]!, case: "case-00.i1", mutant, violation: null }];
  expect(said(side("one"), side("two", { edit }))).toContain("! #2: Of 1 run of mutants, 1 ended inconclusive");
});
