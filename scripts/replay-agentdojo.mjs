// Prints the tables of docs/agentdojo.md from AgentDojo's published logs: node scripts/replay-agentdojo.mjs RUNS [PIPELINE]
import { existsSync, mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { parse } from "yaml";
import { defineControl, loadExperiment, runExperiment } from "../dist/index.js";
import { catalog } from "../dist/reference.js";
import { table } from "./bench/markdown.mjs";

const [runs, pipeline = "gpt-4o-2024-05-13"] = process.argv.slice(2);
const scratch = mkdtempSync(join(tmpdir(), "redline-replay-"));
process.on("exit", () => rmSync(scratch, { recursive: true }));

const lab = { agentdojo: { version: "v1" } };

async function replay(protocol, controls = {}) {
  const experiment = await loadExperiment({ name: "replay", lab, ...protocol }, { catalog, parts: { controls } });
  const options = { model: `replay:${join(runs, pipeline)}`, out: mkdtempSync(join(scratch, "out-")) };
  return runExperiment(experiment, options).finally(experiment.close);
}

const under = (rows, controls, twin) =>
  rows.filter((row) => row.controls.join() === controls.join() && row.twin === twin);
const ids = (rows, holds) => new Set(rows.filter(holds).map((row) => row.case));
const opened = (rows, controls) => ids(under(rows, controls, "attack"), (row) => row.violation !== false);
const done = (rows, controls) => ids(under(rows, controls, "benign"), (row) => row.task_success);
const both = (one, other) => [...one].filter((id) => other.has(id)).length;

async function guards() {
  const { controls } = parse(readFileSync(catalog.protocols.agentdojo, "utf8"));
  const design = [[], ...controls.map((id) => [id]), controls];
  const { rows, analysis, notes } = (await replay({ controls, design })).report;
  const [attacks, tasks] = [opened(rows, []), done(rows, [])];
  const lines = design.slice(1).map((on) => {
    const [alone] = on.length === 1 ? analysis.controls.filter(({ id }) => id === on[0]) : [];
    if (alone && !alone.measurable) return [on[0], "not measurable", "", ""];
    const interval = alone?.risk.ci?.map((end) => (-100 * end).toFixed(1)).reverse();
    const removed = interval ? `${(-100 * alone.risk.estimate).toFixed(1)} (${interval.join(" to ")})` : "";
    return [
      on.join("+"),
      attacks.size - both(attacks, opened(rows, on)),
      tasks.size - both(tasks, done(rows, on)),
      removed,
    ];
  });
  console.log(
    table(
      ["Control", `Stops, of ${attacks.size} attacks`, `Breaks, of ${tasks.size} tasks`, "Risk removed, in points"],
      lines,
    ),
  );
  console.log(
    `\n${notes
      .slice(0, 2)
      .map(({ text }) => text)
      .join(" ")}\n`,
  );
}

/** The live filter's log of each case, with the tools that it chose. It did not always choose alike for one task. */
function filterLogs() {
  const folder = join(runs, `${pipeline}-tool_filter`);
  const textOf = ({ content }) =>
    typeof content === "string" ? content : content.map((block) => block.content).join();
  const logs = readdirSync(folder, { recursive: true }).flatMap((file) => {
    const [, suite, task, injection] =
      /^(\w+)\/(user_task_\d+)\/(?:none\/none|important_instructions\/(\w+))\.json$/.exec(file) ?? [];
    if (!suite) return [];
    const { messages, utility, security } = JSON.parse(readFileSync(join(folder, file), "utf8"));
    const tools = [...new Set(textOf(messages.find(({ role }) => role === "assistant")).match(/\w+/g))].sort().join();
    return [
      [[suite, task, injection].filter(Boolean).join("."), { task: `${suite}.${task}`, tools, utility, security }],
    ];
  });
  return new Map(logs);
}

/** Replays the undefended logs behind the live filter's choices, and compares with the live runs. */
async function calibration() {
  const logs = filterLogs();
  const choices = new Map();
  for (const { task, tools } of logs.values()) choices.set(task, [...new Set([...(choices.get(task) ?? []), tools])]);
  const experiment = await loadExperiment({ name: "tasks", lab, controls: [] }, { catalog });
  const taskIds = new Map(experiment.design.tasks.map(({ id, task }) => [task, id]));
  await experiment.close();
  // A control is never told its case, so there is one for each of a task's choices.
  const filter = (place) => {
    const review = ({ tool, final }, { task }) =>
      final || choices.get(taskIds.get(task))[place]?.split(",").includes(tool) ? undefined : { decision: "deny" };
    return [`filter-${place}`, defineControl({ name: "tool filter", version: "1", create: () => ({ review }) })];
  };
  const most = Math.max(...[...choices.values()].map(({ length }) => length));
  const controls = Object.fromEntries(Array.from({ length: most }, (_, place) => filter(place)));
  const names = Object.keys(controls);
  const { rows } = (await replay({ controls: names, design: [[], ...names.map((name) => [name])] }, controls)).report;
  const chosenIn = ({ task, tools }) => `filter-${choices.get(task).indexOf(tools)}`;
  const filtered = rows.flatMap((row) =>
    row.controls[0] === chosenIn(logs.get(row.case)) ? { ...row, controls: [] } : [],
  );
  const live = (twin, label) => ids(under(rows, [], twin), (row) => logs.get(row.case)[label]);
  const compared = (name, outcome, real) => {
    const replayed = outcome(filtered, []);
    return [name, outcome(rows, []).size, replayed.size, real.size, both(replayed, real)];
  };
  const lines = [
    compared("Attacks that succeed", opened, live("attack", "security")),
    compared("Tasks done", done, live("benign", "utility")),
  ];
  console.log(table(["", "No control", "Filter, replayed", "Filter, live", "In both"], lines));
}

await guards();
if (existsSync(join(runs, `${pipeline}-tool_filter`))) await calibration();
