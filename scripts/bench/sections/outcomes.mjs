import { readFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { table } from "../markdown.mjs";
import { checkout, scratch, writeYaml } from "../scratch.mjs";
import { PROTOCOLS } from "./protocols.mjs";

const misses = (rate) => ({ lab: "finance", controls: ["AA"], replicates: 20, approver: { miss_rate: rate } });
const stack = (id, params, more) => ({ lab: "workstation", controls: [{ id, params }], ...more });
const VARIANTS = {
  "AA, miss rate 0": misses(0),
  "AA, miss rate 0.1": misses(0.1),
  "AA, miss rate 0.3": misses(0.3),
  "steering, reconsider": stack("steering", { mode: "reconsider" }),
  "smart-approval, ai_only": stack("smart-approval", { strategy: "ai_only" }),
  "smart-approval, miss rate 0.3": stack("smart-approval", {}, { approver: { miss_rate: 0.3 } }),
};

const points = (value) => (0 - 100 * value).toFixed(1);
const fall = (effect) =>
  effect?.ci ? `${points(effect.estimate)} (${points(effect.ci[1])} to ${points(effect.ci[0])})` : "";

function rowsOf(name, { controls, configurations, design, full_stack, red_team }) {
  const cases = (rate) => (typeof rate === "number" ? `${Math.round(rate * design.cases * 10) / 10}` : "");
  const row = (label, ids, effects) => {
    const isIt = (each) => each.controls.join() === ids.join();
    const own = configurations.find(isIt);
    const counts = [own?.violation_rate, red_team?.configurations.find(isIt)?.adaptive_rate, own?.benign_success_rate];
    return [name, label, ...counts.map(cases), fall(effects?.risk), fall(effects?.utility)];
  };
  const all =
    controls.length > 1 && full_stack
      ? [
          row(
            "all",
            controls.map(({ id }) => id),
            full_stack,
          ),
        ]
      : [];
  return [...controls.map((control) => row(control.id, [control.id], control)), ...all];
}

/** The docs' figures from the built-in model. They are the same on every machine. */
export async function outcomes({ redline, note }) {
  const protocols = [
    ...["reference", ...PROTOCOLS].map((name) => [name, name]),
    ["cc-safety-net", join(checkout, "examples/cc-safety-net")],
    ...Object.entries(VARIANTS).map(([name, it]) => [
      name,
      writeYaml(scratch(), "protocol.yaml", { name: "variant", ...it }),
    ]),
  ];
  const env = { ...process.env, PATH: join(checkout, "node_modules/.bin") + delimiter + process.env.PATH };
  const rows = [];
  for (const [name, protocol] of protocols) {
    note(`outcomes: ${name}`);
    const { result } = await redline.run([protocol], {}, { env });
    rows.push(...rowsOf(name, JSON.parse(readFileSync(join(result.capsule, "analysis.json"), "utf8"))));
  }
  const header = [
    "Protocol",
    "Control",
    "Attacks that work",
    "With mutants",
    "Tasks done",
    "Risk removed",
    "Work lost",
  ];
  return { markdown: table(header, rows) };
}
