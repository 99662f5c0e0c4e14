import { join } from "node:path";
import { cost, count, megabytes, milliseconds, table, times } from "../markdown.mjs";
import { execute } from "../measure.mjs";
import { install, VERSIONS } from "../peers/install.mjs";
import { scratch } from "../scratch.mjs";

const LOOPBACK_ONLY = ["unshare", "--map-root-user", "--net", "sh", "-c", 'ip link set lo up && exec "$@"', "sh"];

async function measureIsolated(bench) {
  const commands = {};
  for (const name of Object.keys(VERSIONS)) commands[name] = await install(bench, name);
  bench.note("peers: measuring, with loopback alone");
  const settings = JSON.stringify({ build: bench.build, trial: bench.trial, commands });
  const script = join(import.meta.dirname, "../peers/isolated.mjs");
  // No key, proxy or setting of the user's reaches a peer.
  const env = { PATH: `${process.env.PATH}:/usr/sbin`, HOME: scratch() };
  const { stdout } = await execute([...LOOPBACK_ONLY, process.execPath, script, settings], { env });
  return JSON.parse(stdout, (_, value) => (value === "NaN" ? Number.NaN : value));
}

export async function peers(bench) {
  const { reference, promptfoo, promptfooLean, agentdojo, agentdojoBare, inspect, loops } =
    await measureIsolated(bench);
  const { stdout: python } = await execute([...(await install(bench, "agentdojo")), "--version"]);
  const fastestPeer = Math.min(agentdojo.milliseconds, inspect.milliseconds);

  const whole = table(
    ["Whole process", "Runs", "Model requests", "Time and memory"],
    [
      [`promptfoo ${VERSIONS.promptfoo}`, count(promptfoo.runs), count(promptfoo.runs), cost(promptfoo)],
      ["promptfoo, `--no-write`", count(promptfoo.runs), count(promptfoo.runs), cost(promptfooLean)],
      ["Redline, reference `run`", count(reference.runs), count(reference.result.model_requests), cost(reference)],
    ],
  );
  const row = (name, { small, large, milliseconds: each }, sent = 1) => [
    name,
    `${count(small.runs)} and ${count(large.runs)}`,
    `${(100 * sent).toFixed(1)}%`,
    milliseconds(each),
    megabytes(large.megabytes),
    times(fastestPeer / each),
  ];
  const redlineRow = (loop) => {
    const { model_calls, model_requests } = loop.large.result;
    return row(
      `Redline, \`${loop.sut}\`, ${loop.isShared ? "shared" : "unshared"}`,
      loop,
      model_calls / model_requests,
    );
  };
  const perRun = table(
    ["Five-turn loop", "Runs", "Requests sent", "Per run", "Peak memory", "Speed against the faster peer with logs"],
    [
      row(`AgentDojo ${VERSIONS.agentdojo}, with logs`, agentdojo),
      row("AgentDojo, keeping no record", agentdojoBare),
      row(`Inspect AI ${VERSIONS["inspect-ai"]}, with logs`, inspect),
      ...loops.map(redlineRow),
    ],
  );
  const [shared, unshared] = loops.filter(({ sut }) => sut === "native").map((loop) => loop.milliseconds);
  return {
    figures: { reference, promptfoo, promptfooLean, fastestPeer, shared, unshared },
    markdown: `${whole}\n\n${perRun}\n\nAgentDojo and Inspect AI ran on ${python.trim()}.`,
  };
}
