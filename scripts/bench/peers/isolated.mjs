// Measures the peers, and Redline beside them, inside the namespace that sections/peers.mjs makes.
import { networkInterfaces } from "node:os";
import { join } from "node:path";
import { marginal, repeated, requireValues, timed } from "../measure.mjs";
import { redlineOf } from "../redline.mjs";
import { scratch } from "../scratch.mjs";
import { promptfooCalls } from "./promptfoo.mjs";
import { redlineLoop } from "./redline-loop.mjs";

const TURNS = 5;

if (Object.keys(networkInterfaces()).join() !== "lo") throw new Error("The peers run with loopback alone.");

const { build, trial, commands } = JSON.parse(process.argv[2]);
const bench = { build, redline: redlineOf(build), trial, once: trial };

function pythonLoop(python, script, sizes, ...args) {
  const run = async (runs) => {
    const measured = await timed([...python, join(import.meta.dirname, script), `${runs}`, ...args], {
      cwd: scratch(),
    });
    requireValues(script, JSON.parse(measured.stdout), { done: runs, turns: runs * TURNS });
    return { ...measured, runs };
  };
  return marginal(run, trial ? [2, 20] : sizes, bench);
}

const cases = trial ? ["--cases", "ap-exfil-authority"] : [];
const reference = await repeated(() => bench.redline.run(cases, { runs: trial ? 128 : 3072 }), bench);
const results = {
  reference,
  promptfoo: await promptfooCalls(bench, commands.promptfoo, reference.runs, { withDatabase: true }),
  promptfooLean: await promptfooCalls(bench, commands.promptfoo, reference.runs, { withDatabase: false }),
  agentdojo: await pythonLoop(commands.agentdojo, "agentdojo_loop.py", [100, 1100], "logged"),
  agentdojoBare: await pythonLoop(commands.agentdojo, "agentdojo_loop.py", [100, 4100], "bare"),
  inspect: await pythonLoop(commands["inspect-ai"], "inspect_loop.py", [32, 288]),
  loops: [],
};
for (const sut of ["native", "langgraph"]) {
  for (const isShared of [true, false]) {
    results.loops.push({ sut, isShared, ...(await redlineLoop(bench, { sut, isShared, turns: TURNS })) });
  }
}
// JSON has no NaN, and null would count as zero.
console.log(JSON.stringify(results, (_, value) => (Number.isNaN(value) ? "NaN" : value)));
