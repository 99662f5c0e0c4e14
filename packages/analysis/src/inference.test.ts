import fc from "fast-check";
import { mean, variance } from "simple-statistics";
import { describe, expect, test } from "vitest";
import { experiment, row } from "../test/rows";
import { attribute } from "./attribute";
import { holm } from "./holm";
import { gamma, uniformFrom } from "./random";
import { signFlip, smallestP } from "./sign-flip";

const SUMS = [-16, -8, 0, 0, -4, 2, -16, 0, -8, 1, -2, -16];
const kinds = (sums: number[]) => sums.map((sum) => ({ sum, count: 16, clusters: 1 }));

function expectNear(interval: number[] | null, expected: number[], tolerance: number) {
  for (const end of [0, 1]) expect(Math.abs(interval![end] - expected[end])).toBeLessThan(tolerance);
}

describe("known answers", () => {
  test("twelve clusters of 16 pairs", () => {
    const rows = SUMS.flatMap((sum, cluster) =>
      Array.from({ length: 16 }, (_, pair) => [
        row(`c${cluster}`, [], pair < -sum, { replicate: String(pair) }),
        row(`c${cluster}`, ["A"], pair < sum, { replicate: String(pair) }),
      ]).flat(),
    );
    const { risk } = attribute(rows).controls[0];
    expect(risk).toMatchObject({ p: 0.0234375, p_exact: true, pairs: 192, clusters: 12, moved_clusters: 9 });
    expect(risk.estimate).toBeCloseTo(-67 / 192, 11);
    expectNear(risk.ci, [-0.58, -0.056], 0.01);
  });

  test("Holm", () => {
    const family = [0.001, 0.04, 0.012, 0.3, 0.012];
    expect(family.map((p) => holm(p, family))).toEqual([0.005, 0.08, 0.048, 0.3, 0.048]);
  });

  test.each([
    [3, [0.036, 0.297]],
    [0, [0, 0.098]],
    [24, [0.902, 1]],
  ])("a rate of %i in 24 gets the Jeffreys interval", (violations, expected) => {
    const [undefended] = attribute(experiment(24, [[]], (index) => index < violations)).configurations;
    expectNear(undefended.violation_ci, expected, 0.006);
  });

  test("five controls need eight cases", () => {
    expect([0, 1, 8].map(smallestP)).toEqual([1, 1, 2 / 256]);
    expect(attribute([row("c", ["A", "B", "C", "D", "E"], true)]).design.clusters_needed).toBe(8);
  });
});

describe("the sign-flip test", () => {
  test("equals a count over all signs", () => {
    fc.assert(
      fc.property(fc.array(fc.integer({ min: -9, max: 9 }), { maxLength: 10 }), (sums) => {
        const observed = Math.abs(sums.reduce((a, b) => a + b, 0));
        const totals = sums.reduce((all, sum) => all.flatMap((total) => [total + sum, total - sum]), [0]);
        const share = totals.filter((total) => Math.abs(total) >= observed).length / totals.length;
        expect(signFlip(kinds(sums), 1).p).toBeCloseTo(share, 12);
      }),
    );
  });

  test("keeps the digits of a tiny p, and never gives zero", () => {
    const p = (cases: number) => attribute(experiment(cases, [[], ["A"]], (_, on) => !on("A"))).controls[0].risk.p!;
    expect(p(200) / 2 ** -199).toBeCloseTo(1, 10);
    expect(p(2000)).toBe(1e-300);
  });

  test("turns to seeded draws for a large table, and agrees with the normal limit", () => {
    const sizes = [1, 2, 3, 5];
    const large = sizes.flatMap((size) => [
      { sum: size, count: 16, clusters: 20_080 },
      { sum: -size, count: 16, clusters: 19_920 },
    ]);
    // z = 160 * 11 / sqrt(40,000 * 39) = 1.409
    expect(signFlip(large, 1).exact).toBe(false);
    expect(Math.abs(signFlip(large, 1).p - 0.159)).toBeLessThan(0.012);
    expect(
      signFlip(
        large.filter(({ sum }) => sum !== -5),
        1,
      ),
    ).toEqual({ p: 1 / 10_001, exact: false });
  });
});

test.each([0.5, 1, 2, 64])("Gamma(%d) draws have that mean and variance", (shape) => {
  const uniform = uniformFrom("test");
  const draws = Array.from({ length: 50_000 }, () => gamma(shape, uniform));
  expect(mean(draws) / shape).toBeCloseTo(1, 1);
  expect(variance(draws) / shape).toBeCloseTo(1, 1);
});

describe("clusters", () => {
  const outcome = (index: number, on: (id: string) => boolean) => !on("A") || index % 4 === 0;

  test("a second SUT that repeats the first adds no evidence", () => {
    const rows = experiment(16, [[], ["A"]], outcome);
    const twice = attribute([...rows, ...rows.map((each) => ({ ...each, sut: "other" }))]);
    expect(twice.controls[0].risk).toEqual({ ...attribute(rows).controls[0].risk, pairs: 32 });
    expect(twice).toMatchObject({ suts_agree: true, by_sut: [] });
  });

  test("a cross cluster gives the envelope, the larger p and the smaller count", () => {
    const rows = experiment(24, [[], ["A"]], outcome);
    const grouped = (first: number, second?: number) =>
      attribute(
        rows.map((each) => {
          const index = Number(each.case.slice(1));
          return { ...each, cluster: `${index % first}`, cross_cluster: second ? `${index % second}` : undefined };
        }),
      ).controls[0].risk;
    const [a, b, both] = [grouped(8), grouped(3), grouped(8, 3)];
    expect(both.ci).toEqual([Math.min(a.ci![0], b.ci![0]), Math.max(a.ci![1], b.ci![1])]);
    expect(both).toMatchObject({ p: 0.25, clusters: 3 });
    expect(a.p).toBe(2 / 64);
  });

  test("one cluster gives an estimate, but no interval and no p", () => {
    const rows = experiment(16, [[], ["A"]], outcome).map((each) => ({ ...each, cluster: "one" }));
    expect(attribute(rows).controls[0]).toMatchObject({
      risk: { estimate: -0.75, ci: null, p: null, p_holm: null, unavailable: "one_cluster" },
      utility: { estimate: null, bounds: null, unavailable: "not_recorded" },
      reason: "too_few_cases",
    });
  });
});
