import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { requireValues, timed } from "./measure.mjs";
import { scratch } from "./scratch.mjs";

/** The commands that several sections time, on one build. Each rejects unless its result is the right one. */
export function redlineOf(build) {
  const command = (...args) => [process.execPath, join(build, "cli.js"), ...args.map(String)];
  // An empty working folder, so that no protocol.yaml is picked up and nothing is left behind.
  const text = (args, options) => timed(command(...args), { cwd: scratch(), ...options });

  async function json([name, ...args], expected, options) {
    const measured = await text([...name.split(" "), "--json", ...args], options);
    const result = JSON.parse(measured.stdout);
    requireValues(`redline ${name}`, result, expected);
    return { ...measured, result };
  }

  /** Always into a new folder: a resumed run would have nothing to do. */
  async function run(args, expected, options) {
    const out = scratch();
    const measured = await json(["run", ...args, "--out", out], { inconclusive: 0, ...expected }, options);
    return { ...measured, out, runs: measured.result.runs };
  }

  const load = (file) => import(pathToFileURL(join(build, file)));
  return {
    library: async () => ({ ...(await load("index.js")), ...(await load("reference.js")) }),
    command,
    text,
    json,
    run,
    validate: (args) => json(["validate", ...args], { valid: true }),
    async audit({ capsule, root }) {
      const measured = await json(["audit", capsule, "--expect-root", root], {});
      requireValues(
        "redline audit",
        { passed: measured.result.checks.every(({ passed }) => passed) },
        { passed: true },
      );
      return measured;
    },
    reproduce: ({ capsule, root, runs }) => json(["reproduce", capsule], { reproduced: true, root, runs }),
  };
}
