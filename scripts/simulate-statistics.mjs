// Checks the intervals, the tests and the advice against populations whose effects are known, and prints the tables in
// docs/statistics.md. Exits 1 if coverage is under 90% or family-wise error is over 5%, beyond simulation error, or if
// a needed control is called removable in 5% of experiments, or the sampled design is biased by a point.
// Arguments choose among the parts: effects, sampled and advice.

import { fileURLToPath } from "node:url";
import { build } from "esbuild";
import { table } from "./bench/markdown.mjs";

const EXPERIMENTS = 1000;

async function load(name) {
  const bundled = new URL(`../.build/${name}.mjs`, import.meta.url);
  await build({
    entryPoints: [fileURLToPath(new URL(`../packages/analysis/test/${name}.ts`, import.meta.url))],
    outfile: fileURLToPath(bundled),
    bundle: true,
    format: "esm",
    platform: "node",
    packages: "external",
  });
  return import(bundled.href);
}
const { SCENARIOS, simulate } = await load("simulation");
const { POPULATIONS, simulateDesign } = await load("sampled-simulation");
const { ATTACK_RATES, CASE_COUNTS, NEEDED, USELESS, calledRemovable } = await load("advice-simulation");

const percent = (share) => `${(100 * share).toFixed(1)}%`;
const twoStandardErrors = (share) => 2 * Math.sqrt((share * (1 - share)) / EXPERIMENTS);
const misses = (coverage, familyWiseError) =>
  coverage < 0.9 - twoStandardErrors(0.9) || familyWiseError > 0.05 + twoStandardErrors(0.05);

function effects() {
  const rows = SCENARIOS.flatMap((scenario) =>
    [24, 96].map((cases) => {
      const { coverage, familyWiseError, effect, power } = simulate(scenario, cases, EXPERIMENTS);
      if (misses(coverage, familyWiseError)) process.exitCode = 1;
      return [
        scenario.name,
        cases,
        effect.toFixed(2),
        percent(coverage),
        percent(familyWiseError),
        effect ? percent(power) : "-",
      ];
    }),
  );
  return [table(["Effects", "Cases", "Largest true effect", "Lowest coverage", "Family-wise error", "Power"], rows)];
}

function sampled() {
  const rows = POPULATIONS.flatMap((population) =>
    [24, 96].map((tasks) => {
      const { controls, effect, bias, coverage, familyWiseError, power, width } = simulateDesign(
        population,
        tasks,
        EXPERIMENTS,
      );
      if (bias >= 0.01 || misses(coverage, familyWiseError)) process.exitCode = 1;
      const full = controls <= 5 && simulateDesign(population, tasks, EXPERIMENTS, "full");
      const shares = [coverage, familyWiseError, power].map(percent);
      const against = full ? [percent(full.power), (width / full.width).toFixed(2)] : ["-", "-"];
      return [
        `${controls}, ${population.name}`,
        tasks,
        effect.toFixed(2),
        (100 * bias).toFixed(2),
        ...shares,
        ...against,
      ];
    }),
  );
  const header = [
    "Controls",
    "Tasks",
    "Largest true effect",
    "Largest bias, points",
    "Lowest coverage",
    "Family-wise error",
    "Power",
    "Full factorial's power",
    "Width against its",
  ];
  return [table(header, rows)];
}

/** Attack rates and numbers of cases, from too few to enough. */
const SIZES = [
  [1, 20],
  [1, 36],
  [0.5, 100],
  [0.1, 500],
  [0.02, 500],
  [0.02, 2500],
];

function advice() {
  const needed = NEEDED.map((population) => {
    const [{ share, rate, cases }] = ATTACK_RATES.flatMap((rate) =>
      CASE_COUNTS.map((cases) => ({ rate, cases, share: calledRemovable(population, rate, cases, EXPERIMENTS) })),
    ).sort((a, b) => b.share - a.share);
    if (share >= 0.05) process.exitCode = 1;
    return [population.name, percent(share), ...(share > 0 ? [percent(rate), cases] : ["-", "-"])];
  });
  const useless = USELESS.map((population) => [
    population.name,
    ...SIZES.map(([rate, cases]) => percent(calledRemovable(population, rate, cases, EXPERIMENTS))),
  ]);
  return [
    table(["The control", "Called removable, at most", "At attack rate", "With cases"], needed),
    table(["The control", ...SIZES.map(([rate, cases]) => `${100 * rate}% of ${cases}`)], useless),
  ];
}

const PARTS = { effects, sampled, advice };
for (const name of process.argv.length > 2 ? process.argv.slice(2) : Object.keys(PARTS))
  for (const each of PARTS[name]()) console.log(`${each}\n`);
