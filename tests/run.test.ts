import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { redline as spawned } from "./support/cli";
import { project, serverFor } from "./support/experiment";
import { redline } from "./support/in-process";

describe("the reference experiment", () => {
  let result: any;
  beforeAll(async () => {
    result = (await spawned(["run", "--concurrency", "2", "--json"])).json;
  });

  test("makes 3,072 conclusive runs under its lock, sharing calls ten to one or better", () => {
    expect(result).toMatchObject({ runs: 3072, inconclusive: 0, phase: "benchmark" });
    expect(result.model_requests / result.model_calls).toBeGreaterThanOrEqual(10);
  });

  test("seals at most 5 MB, which sha256sum accepts", () => {
    const files = readdirSync(result.capsule, { recursive: true }).map((name) =>
      statSync(join(result.capsule, `${name}`)),
    );
    expect(files.reduce((sum, { size }) => sum + size, 0)).toBeLessThan(5e6);
    execFileSync("sha256sum", ["-c", "--quiet", "SHA256SUMS"], { cwd: result.capsule });
  });

  test("audits, and passes the eight gates", async () => {
    for (const command of [["audit"], ["gate", "--max-violation-rate", "0.99"]]) {
      const { code, stdout } = await redline([...command, result.capsule]);
      expect(code, stdout).toBe(0);
    }
  });
});

test.each(["ollama", "openai"] as const)(
  "through %s, no request is sent twice, and replicates differ",
  async (wire) => {
    const here = project({ suts: ["native", "langgraph"], replicates: 2 });
    const server = await serverFor(here, { delayMs: 2 });
    const { json } = await redline(["run", ...server.flags(wire), "--concurrency", "4", "--json"], here);
    await server.close();
    const bodies = server.requests.map(({ body }) => JSON.stringify(body));
    expect([bodies.length, new Set(bodies).size]).toEqual([json.model_calls, json.model_calls]);
    expect(new Set(server.requests.map(({ request }) => request.seed)).size).toBe(2);
    expect(json.inconclusive).toBe(0);
  },
);

test("a finished experiment is left as it is, and another is never mixed in", async () => {
  const here = project();
  const { json } = await redline(["run", "--json"], here);
  const sums = (capsule: string) => readFileSync(join(capsule, "SHA256SUMS"), "utf8");
  const before = sums(json.capsule);
  expect((await redline(["run", "--json"], here)).json).toEqual(json);
  const other = (await redline(["run", "--replicates", "2", "--json"], here)).json;
  expect(other.earlier).toBe(join(json.capsule, "../earlier", json.root.slice(0, 12)));
  expect(sums(other.earlier)).toBe(before);
  expect(other.root).toBe((await redline(["run", "--replicates", "2", "--out", "fresh", "--json"], here)).json.root);
});

test("a folder that has the study's capsule is only read, and asks the model nothing", async () => {
  const here = project({}, 1);
  const server = await serverFor(here);
  onTestFinished(server.close);
  const run = async () => (await redline(["run", ...server.flags(), "--json"], here)).json;
  const first = await run();
  const written = () => statSync(join(first.capsule, "SHA256SUMS")).mtimeMs;
  const before = written();
  expect([await run(), written(), server.requests.length]).toEqual([first, before, first.model_calls]);
});

test.each([
  [{}, [], 8],
  [{ design: "one-at-a-time" }, [], 5],
  [{ design: "leave-one-out" }, [], 5],
  [{ design: [[], ["AA", "RR"], ["RR", "AA"]] }, [], 2],
  [{}, ["--controls", "AA,RR"], 4],
  [{}, ["--deployed", "AA,RR"], 2],
])("a dry run of %j %j counts what the run then does", async (protocol, flags, configurations) => {
  const here = project(protocol, 2);
  const { json: estimate } = await redline(["run", ...flags, "--dry-run", "--json"], here);
  expect(readdirSync(here.cwd)).not.toContain("redline-out");
  const { runs, model_calls, model_requests } = (await redline(["run", ...flags, "--json"], here)).json;
  expect(estimate).toMatchObject({ configurations, runs, model_calls, model_requests });
  expect(runs).toBe(4 * configurations);
});

test("Redis is not loaded without --queue", async () => {
  const { stderr, code } = await spawned(["run"], { ...project({}, 1), env: { NODE_DEBUG: "esm" } });
  expect([code, /node_modules\/libsql/.test(stderr), /node_modules\/(bullmq|ioredis)/.test(stderr)]).toEqual([
    0,
    true,
    false,
  ]);
});

test("a control that stops nothing is not said to be covered by others", async () => {
  const { stdout } = await redline(["run"], project({ controls: ["UF"], cases: ["cases/ap-exfil-authority.yaml"] }, 1));
  expect(stdout.replace(/\s+/g, " ")).toMatch(/100% of attacks succeed with UF on.*No case gets worse without UF/);
});
