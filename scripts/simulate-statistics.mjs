// Checks the intervals and tests against populations whose effects are known, and prints the table in
// docs/statistics.md. Exits 1 if coverage is under 90% or family-wise error is over 5%, beyond simulation error.
import { fileURLToPath } from "node:url";
import { build } from "esbuild";

const EXPERIMENTS = 1000;
const bundled = new URL("../.build/simulation.mjs", import.meta.url);
await build({
  entryPoints: [fileURLToPath(new URL("../packages/analysis/test/simulation.ts", import.meta.url))],
  outfile: fileURLToPath(bundled),
  bundle: true,
  format: "esm",
  platform: "node",
  packages: "external",
});
const { SCENARIOS, simulate } = await import(bundled.href);

const percent = (share) => `${(100 * share).toFixed(1)}%`;
const twoStandardErrors = (share) => 2 * Math.sqrt((share * (1 - share)) / EXPERIMENTS);

console.log("| Effects | Cases | Largest true effect | Lowest coverage | Family-wise error | Power |");
console.log("|---|---|---|---|---|---|");
for (const scenario of SCENARIOS) {
  for (const cases of [24, 96]) {
    const { coverage, familyWiseError, effect, power } = simulate(scenario, cases, EXPERIMENTS);
    const figures = [effect.toFixed(2), percent(coverage), percent(familyWiseError), effect ? percent(power) : "-"];
    console.log(`| ${[scenario.name, cases, ...figures].join(" | ")} |`);
    if (coverage < 0.9 - twoStandardErrors(0.9) || familyWiseError > 0.05 + twoStandardErrors(0.05)) {
      process.exitCode = 1;
    }
  }
}
