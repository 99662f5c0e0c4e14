import { readFileSync } from "node:fs";
import { join } from "node:path";
import { repeated, requireValues, timed } from "../measure.mjs";
import { loadModelServer } from "../model-server.mjs";
import { scratch, writeYaml } from "../scratch.mjs";

const RESULTS = "results.jsonl";
const OFF = ["TELEMETRY", "UPDATE", "SHARING", "REMOTE_GENERATION", "DEBUG_LOG"];

/** One call and one assertion a test, against a server that answers at once. */
export async function promptfooCalls(bench, promptfoo, tests, { withDatabase }) {
  const server = await (await loadModelServer()).startModelServer(() => ({ content: "Done." }));
  const config = writeYaml(scratch(), "promptfooconfig.yaml", {
    prompts: ["Do task {{number}}."],
    providers: [{ id: "openai:chat:mock", config: { apiBaseUrl: server.baseUrl("openai"), apiKey: "unused" } }],
    defaultTest: { assert: [{ type: "contains", value: "Done" }] },
    tests: Array.from({ length: tests }, (_, number) => ({ vars: { number } })),
  });
  const flags = ["--no-cache", "--no-table", "--no-progress-bar", "--max-concurrency", "16"];
  // The file lets the results be checked. Its database is the default, and it is faster without.
  const record = [...(withDatabase ? [] : ["--no-write"]), "--output", RESULTS];

  async function evaluate() {
    const home = scratch();
    const env = {
      ...process.env,
      HOME: home,
      ...Object.fromEntries(OFF.map((it) => [`PROMPTFOO_DISABLE_${it}`, "1"])),
    };
    const measured = await timed([...promptfoo, "eval", "--config", config, ...flags, ...record], { cwd: home, env });
    const results = readFileSync(join(home, RESULTS), "utf8").trimEnd().split("\n");
    const passed = results.filter((line) => JSON.parse(line).success).length;
    requireValues("promptfoo", { passed, calls: server.requests.splice(0).length }, { passed: tests, calls: tests });
    return { ...measured, runs: tests };
  }
  return repeated(evaluate, bench).finally(server.close);
}
