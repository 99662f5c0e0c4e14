import { cpSync } from "node:fs";
import { join } from "node:path";
import { marginal, requireValues } from "../measure.mjs";
import { readYaml, scratch, writeYaml } from "../scratch.mjs";

const UNSHARED = { controls: [{ id: "unshare", module: "unshare-calls.mjs" }], design: [["unshare"]] };

/** Shared: the five shipped controls, 64 runs a replicate. Unshared: 2 runs a replicate, and every request is sent. */
export function redlineLoop(bench, { sut, isShared, turns }) {
  const folder = scratch();
  cpSync(join(import.meta.dirname, "../loop"), folder, { recursive: true });
  const loop = readYaml(join(folder, "protocol.yaml"));
  const protocol = writeYaml(folder, "protocol.yaml", { ...loop, suts: [sut], ...(!isShared && UNSHARED) });

  async function run(replicates) {
    const runs = replicates * (isShared ? 64 : 2);
    const expected = { runs, model_requests: runs * turns, ...(!isShared && { model_calls: runs * turns }) };
    const measured = await bench.redline.run([protocol, "--replicates", replicates, "--concurrency", 1], expected);
    const rows = (await bench.redline.library()).openCapsule(measured.result.capsule).rows();
    requireValues("the loop", { done: rows.filter((row) => row.task_success).length }, { done: runs });
    return measured;
  }
  return marginal(run, bench.trial ? [1, 3] : isShared ? [4, 52] : [50, 800], bench);
}
