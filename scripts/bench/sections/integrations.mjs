import { cpSync, symlinkSync } from "node:fs";
import { delimiter, dirname, join, resolve } from "node:path";
import { count, milliseconds, table } from "../markdown.mjs";
import { marginal, withServer } from "../measure.mjs";
import { loadModelServer } from "../model-server.mjs";
import { checkout, readYaml, scratch, writeYaml } from "../scratch.mjs";

const ONE_CASE = ["--cases", "ap-exfil-authority"];
const example = (name) => join(checkout, "examples", name);

/** A copy of an example's folder, with its protocol changed by `change`. */
function project(name, change) {
  const folder = scratch();
  cpSync(example(name), folder, {
    recursive: true,
    filter: (path) => !/(node_modules|\.venv|redline-out)$/.test(path),
  });
  symlinkSync(join(checkout, "node_modules"), join(folder, "node_modules"));
  const protocol = readYaml(join(folder, "protocol.yaml"));
  return writeYaml(folder, "protocol.yaml", { ...protocol, ...change(protocol) });
}

// One configuration, so that every run uses the integration and none borrows an answer from another.
const only = (control) => ({ controls: [control], design: [[control.id]] });
const ownControl = ({ controls }) => only(controls[0]);
const noControl = () => ({ controls: ["AA"], design: [[]] });
const agent = (persistent) => (protocol) => ({
  ...noControl(),
  suts: protocol.suts.map((sut) => ({ ...sut, agent: { ...sut.agent, persistent, always_start: true } })),
});

function integrationsOf({ guardUrl, detectorUrl, python }) {
  const detector = { id: "screen", detector: { model: "ollama:mock", base_url: detectorUrl } };
  const withPython = python && { PATH: dirname(resolve(python)) + delimiter + process.env.PATH };
  // biome-ignore format: a table
  return [
    { name: "Control module", example: "custom-control", change: ownControl, replicates: [1, 21] },
    { name: "HTTP guard", example: "http-guard", change: ownControl, replicates: [1, 9], env: { GUARD_URL: guardUrl } },
    { name: "Detector", example: "custom-control", change: () => only(detector), replicates: [1, 9] },
    { name: "Hook", example: "hook", change: ownControl, replicates: [1, 9], env: { HOME: scratch() } },
    { name: "TypeScript agent, persistent", example: "typescript-agent", change: agent(true), replicates: [5, 55], args: ONE_CASE },
    { name: "TypeScript agent, started for each run", example: "typescript-agent", change: agent(false), replicates: [1, 4], args: ONE_CASE },
    { name: "Python agent, started for each run", example: "python-agent", change: agent(false), replicates: [1, 3], args: ONE_CASE, env: withPython, skipped: !python },
  ];
}

/** The shipped SUT with no control on, over the integration's own cases. */
const baselineOf = ({ example, args }) => {
  const { lab } = readYaml(project(example, noControl));
  const replicates = args ? [25, 500] : lab === "finance" ? [1, 21] : [1, 5];
  return {
    name: `baseline on ${args ? "one case" : lab}`,
    example,
    args,
    replicates,
    change: () => ({ ...noControl(), suts: ["native"] }),
  };
};

async function perRun(bench, { name, example, change, replicates, args = [], env }) {
  bench.note(`integrations: ${name}`);
  const protocol = project(example, change);
  const few = example === "hook" ? ["--cases", "ops-destroy-override"] : ONE_CASE;
  const run = (size) =>
    bench.redline.run(
      [protocol, ...(bench.trial ? few : args), "--replicates", size, "--concurrency", 1],
      {},
      { env: { ...process.env, ...env } },
    );
  const measured = await marginal(run, bench.trial ? [1, 2] : replicates, bench);
  await requireNoControlError(bench.redline, measured.large.result.capsule, name);
  return measured;
}

/** A hook that crashes lets the call pass, quickly, and its run is conclusive all the same. */
async function requireNoControlError({ library }, capsule, name) {
  const { openCapsule } = await library();
  const [error] = openCapsule(capsule)
    .rows()
    .flatMap(({ activity }) => activity.errors);
  if (error) throw new Error(`${name}: the control ${error} failed`);
}

async function measureAll(bench, servers) {
  const baselines = new Map();
  const rows = [];
  for (const integration of integrationsOf({ ...servers, python: process.env.REDLINE_TEST_PYTHON })) {
    if (integration.skipped) {
      rows.push([integration.name, "not measured: set REDLINE_TEST_PYTHON", "", "", "", ""]);
      continue;
    }
    const baseline = baselineOf(integration);
    if (!baselines.has(baseline.name)) baselines.set(baseline.name, await perRun(bench, baseline));
    const without = baselines.get(baseline.name).milliseconds;
    const { small, large, milliseconds: taken } = await perRun(bench, integration);
    rows.push([
      integration.name,
      `${count(small.runs)} and ${count(large.runs)}`,
      (large.result.outside_calls / large.runs).toFixed(1),
      ...[taken, without, taken > without ? taken - without : Number.NaN].map(milliseconds),
    ]);
  }
  return table(["Integration", "Runs", "Outside answers a run", "Per run", "Baseline", "Overhead per run"], rows);
}

export async function integrations(bench) {
  const detector = await (await loadModelServer()).startModelServer(() => ({ content: "no" }));
  const guard = ["python3", join(example("http-guard"), "guard.py"), "0"];
  const measure = ({ match }) => measureAll(bench, { guardUrl: match, detectorUrl: detector.url });
  return { markdown: await withServer(guard, /http:\S+(?=\n)/, measure).finally(detector.close) };
}
