// Prints the tables of docs/performance.md. Progress goes to standard error.
import { availableParallelism, cpus, homedir, loadavg, release, totalmem, type } from "node:os";
import { join, resolve } from "node:path";
import { Command, InvalidArgumentError } from "commander";
import { reportFailure } from "./measure.mjs";
import { redlineOf } from "./redline.mjs";
import { checkout } from "./scratch.mjs";
import { agentdojo } from "./sections/agentdojo.mjs";
import { analyze } from "./sections/analyze.mjs";
import { attacker } from "./sections/attacker.mjs";
import { commands } from "./sections/commands.mjs";
import { filters } from "./sections/filters.mjs";
import { integrations } from "./sections/integrations.mjs";
import { outcomes } from "./sections/outcomes.mjs";
import { peers } from "./sections/peers.mjs";
import { protocols } from "./sections/protocols.mjs";
import { reuse } from "./sections/reuse.mjs";
import { sizes } from "./sections/sizes.mjs";
import { starts } from "./sections/starts.mjs";
import { workers } from "./sections/workers.mjs";
import { judgeTargets } from "./targets.mjs";

/** Each resolves to its Markdown and to the figures that the targets are computed from. */
const TIMED = { commands, analyze, protocols, sizes, integrations, workers, reuse, starts, peers, agentdojo, attacker };
const SECTIONS = { ...TIMED, outcomes, filters };
const BEHIND_TARGETS = Object.keys(TIMED).filter((name) => name !== "integrations" && name !== "sizes");
const NAMES = [...Object.keys(SECTIONS), "targets"].join(", ");

function sectionList(text) {
  const names = text.split(",").flatMap((name) => (name === "targets" ? BEHIND_TARGETS : name));
  if (!names.every((name) => Object.hasOwn(SECTIONS, name))) throw new InvalidArgumentError(`Choose from ${NAMES}.`);
  return new Set(names);
}

const flags = new Command("npm run bench --")
  .option("--only <sections>", `some of: ${NAMES}`, sectionList)
  .option("--build <dir>", "the build to measure (default: dist)")
  .option("--trial", "tiny sizes, once each: shows that the benchmark works, and measures nothing")
  .exitOverride(({ exitCode }) => process.exit(exitCode && 2))
  .parse()
  .opts();

const build = resolve(flags.build ?? join(checkout, "dist"));
const bench = {
  build,
  redline: redlineOf(build),
  trial: flags.trial,
  once: flags.trial,
  peersFolder: resolve(process.env.REDLINE_BENCH_PEERS ?? join(homedir(), ".cache", "redline-bench")),
  note: (text) => console.error(`[${Math.round(process.uptime())} s] ${text}`),
};
const titleOf = (name) => (name === "agentdojo" ? "AgentDojo" : name[0].toUpperCase() + name.slice(1));
const show = (name, markdown) => console.log(`### ${titleOf(name)}\n\n${markdown}\n`);

if (flags.trial) console.log("**A trial at tiny sizes. These figures mean nothing.**\n");
show(
  "machine",
  `${cpus()[0].model}, ${availableParallelism()} cores, ${Math.round(totalmem() / 2 ** 30)} GiB; ` +
    `${type()} ${release()}; Node ${process.versions.node}. Load average at the start: ${loadavg()[0].toFixed(2)}.`,
);

const figures = {};
for (const name of flags.only ?? Object.keys(TIMED)) {
  try {
    const section = await SECTIONS[name](bench);
    figures[name] = section.figures;
    show(name, section.markdown);
  } catch (error) {
    show(name, "**Failed, so nothing was measured.**");
    reportFailure(name, error);
  }
}

const targets = judgeTargets(figures);
show("targets", targets.markdown);
if (targets.isMissed && !flags.trial) process.exitCode = 1;
bench.note("done");
