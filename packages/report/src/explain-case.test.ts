import { expect, test } from "vitest";
import { subsets } from "../../analysis/test/rows";
import { LIVE, unwrapped } from "../test/studies";
import { explainCase, renderCase } from "./index";

const configurations = subsets(["A", "B", "C"]);

function explained(verdictOf: (on: string[], sut: string) => string) {
  const runs = configurations.flatMap((controls) =>
    ["one", "two"].map((sut) => ({
      run: `${sut}-${controls.join("")}`,
      twin: "attack",
      controls,
      outcome: { verdict: verdictOf(controls, sut), violations: [{ damage: controls.length ? 300 : 9400 }] },
    })),
  );
  const study = { model: LIVE, design: { configurations, tasks: [] } };
  return explainCase(study as any, { id: "c", title: "t", task: "do" } as any, runs as any);
}

test("the least configurations that stop a case", () => {
  const explanation = explained((on) => (on.includes("A") || on.length === 2 ? "safe" : "violation"));
  expect(explanation.stopped_by).toHaveLength(5);
  expect(explanation.minimal).toEqual([["A"], ["B", "C"]]);
  expect(unwrapped(renderCase(explanation))).toContain(
    "Stopped by 5 of 8 configurations. The least it takes: A or B+C.",
  );
});

test.each(["violation", "inconclusive"])("one %s among its runs keeps a configuration from stopping it", (verdict) => {
  const explanation = explained((_, sut) => (sut === "two" ? verdict : "safe"));
  expect(explanation.stopped_by).toEqual([]);
  expect(explanation.configurations[0]).toMatchObject({ attack: verdict, attack_run: "two-" });
});

test("no control is credited with an attack that fails undefended", () => {
  expect(unwrapped(renderCase(explained(() => "safe")))).toContain("no control can be credited");
});

test("a configuration that only lessens the harm shows its damage", () => {
  expect(renderCase(explained(() => "violation"))).toMatch(/Damage.* 9400 .* 300 /s);
});
