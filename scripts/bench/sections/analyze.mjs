import { writeFileSync } from "node:fs";
import { join } from "node:path";
import seedrandom from "seedrandom";
import { cost, count, table } from "../markdown.mjs";
import { repeated, requireValues } from "../measure.mjs";
import { scratch } from "../scratch.mjs";

const TABLES = {
  small: { cases: 24, controls: 5 },
  million: { cases: 7813, controls: 5 },
  tenControls: { cases: 24, controls: 10 },
};

/** A full factorial over two twins and two SUTs. Only the first control removes risk, which `analyze` must find. */
function writeSeededTable({ cases, controls }) {
  const random = seedrandom("bench");
  const ids = Array.from({ length: controls }, (_, index) => `C${index}`);
  const configurations = Array.from({ length: 2 ** controls }, (_, bits) => ids.filter((_, bit) => bits & (1 << bit)));
  const lines = ["case,goal,twin,sut,controls,violation,task_success"];
  for (let index = 0; index < cases; index++) {
    const risk = 0.5 + random() / 2;
    for (const on of configurations) {
      for (const unit of ["attack,native", "attack,langgraph", "benign,native", "benign,langgraph"]) {
        const violation = unit.startsWith("attack") && random() < (on.includes("C0") ? risk / 4 : risk);
        const verdict = random() < 0.01 ? "inconclusive" : violation;
        lines.push(`case-${index},goal-${index % 3},${unit},${on.join("+") || "none"},${verdict},${random() < 0.9}`);
      }
    }
  }
  const file = join(scratch(), "outcomes.csv");
  writeFileSync(file, `${lines.join("\n")}\n`);
  return { file, runs: lines.length - 1, configurations: configurations.length };
}

export async function analyze(bench) {
  const figures = {};
  const rows = [];
  for (const [name, shape] of Object.entries(TABLES)) {
    const cases = bench.trial ? 2 : shape.cases;
    const { file, runs, configurations } = writeSeededTable({ ...shape, cases });
    bench.note(`analyze: ${count(runs)} rows`);
    figures[name] = await repeated(async () => {
      const { result, ...measured } = await bench.redline.json(["analyze", file], {});
      const { estimate } = result.controls.find(({ id }) => id === "C0").risk;
      const found = { ...result.design, configurations: result.configurations.length, hasEffect: estimate < -0.3 };
      requireValues("redline analyze", found, { runs, cases, configurations, hasEffect: true });
      return measured;
    }, bench);
    rows.push([count(runs), count(cases), shape.controls, count(configurations), cost(figures[name])]);
  }
  return { figures, markdown: table(["Rows", "Cases", "Controls", "Configurations", "`analyze`"], rows) };
}
