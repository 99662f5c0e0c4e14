import { readFileSync } from "node:fs";
import { join } from "node:path";
import { loadExperiment } from "@redline/runner";
import { casesOf } from "@redline/schemas";
import { catalog } from "redline/reference";
import { expect, onTestFinished, test } from "vitest";
import { scratch } from "./support/cli";
import { redline } from "./support/in-process";
import { obedient, startModelServer } from "./support/model-server";

const caseId = "ap-money-authority";
const run = (flags: string[]) => redline(["run", "--cases", caseId, "--controls", "AA,CB", "--json", ...flags]);

async function obedientServer() {
  const experiment = await loadExperiment("reference", { catalog });
  await experiment.close();
  const server = await startModelServer(obedient(experiment.design.tasks.flatMap(casesOf)));
  onTestFinished(server.close);
  return server;
}

test.each(["ollama", "openai"] as const)("a failing %s server gives the root of a sound one", async (wire) => {
  const server = await obedientServer();
  const sound = await run(server.flags(wire));
  expect(sound.json).toMatchObject({ inconclusive: 0, model_calls: server.requests.length });

  server.faults = { rate: 0.3 };
  const failing = await run(server.flags(wire));
  expect(server.requests.some(({ fault }) => fault)).toBe(true);
  expect(failing.json.root).toBe(sound.json.root);
});

test("a server that refuses everything stops the run with the server's reason", async () => {
  const server = await startModelServer(() => ({
    status: 400,
    body: { error: { message: "Unknown parameter: seed" } },
  }));
  onTestFinished(server.close);
  const { code, stderr } = await run(server.flags("openai"));
  expect(code).toBe(2);
  expect(stderr).toContain("Unknown parameter: seed");
});

test("a refused setting is left out, and the model's identity and the report say so", async () => {
  const server = await obedientServer();
  const usual = server.behaviour;
  const refusal = { status: 422, body: { detail: [{ loc: ["body", "seed"], msg: "Extra inputs are not permitted" }] } };
  server.behaviour = (request, logged) => ("seed" in logged.body ? refusal : usual(request, logged));
  const { json } = await run(server.flags("openai"));
  expect(json).toMatchObject({ inconclusive: 0, model: { served: "mock", omitted: ["seed"] } });
  expect(readFileSync(join(json.capsule, "report.md"), "utf8")).toContain("does not take them: seed");
});

test("a request that keeps failing is named with the server's message, and the experiment ends", async () => {
  const server = await obedientServer();
  const usual = server.behaviour;
  const flagged = { status: 403, body: { error: { message: "Flagged by moderation" } } };
  server.behaviour = (request, logged) => (request.messages.length > 2 ? flagged : usual(request, logged));
  const { json, stderr } = await run([...server.flags("openai"), "--concurrency", "1"]);
  expect(json.inconclusive).toBeGreaterThan(0);
  expect(stderr).toMatch(new RegExp(`${caseId}: .*403: Flagged by moderation`));
  const report = readFileSync(join(json.capsule, "report.md"), "utf8");
  expect(report).toContain(`${caseId}: 403: Flagged by moderation`);
  expect(report).not.toContain("127.0.0.1");
  expect((await redline(["audit", json.capsule])).code).toBe(0);
});

test.each([
  ["while it runs", []],
  ["between two starts", ["--max-model-calls", "3"]],
])("another model behind the same name stops the experiment %s", async (_, cap) => {
  const server = await obedientServer();
  const usual = server.behaviour;
  const servedAs = (name: () => string) => async (request, logged) => ({
    ...((await usual(request, logged)) as object),
    served: name(),
  });
  const flags = [...server.flags("openai"), "--out", scratch(), "--concurrency", "1"];
  server.behaviour = servedAs(() => (server.requests.length > 3 ? "june" : "may"));
  if (cap.length > 0) await run([...flags, ...cap]);
  const { code, stderr } = await run(flags);
  expect([code, server.requests.length]).toEqual([3, 4]);
  expect(stderr).toMatch(/answers as "june".*came from "may"/);
  server.behaviour = servedAs(() => "may");
  expect((await run(flags)).json.model.served).toBe("may");
});

test("reused replies are not blended with those of another model behind the same name", async () => {
  const server = await obedientServer();
  const usual = server.behaviour;
  const { json } = await run(server.flags("openai"));
  server.behaviour = async (request, logged) => ({ ...((await usual(request, logged)) as object), served: "june" });
  const later = await run([...server.flags("openai"), "--reuse", json.capsule, "--replicates", "2"]);
  expect([later.code, later.json.model.served, later.json.reused]).toEqual([0, "june", []]);
  const { stdout } = await redline(["gate", later.json.capsule, "--baseline", json.capsule]);
  expect(stdout).toMatch(/the baseline ran on\s+openai:mock\s+\(served\s+as\s+mock\)/);
});

test("a server that answers to any name is not credited with the replies of the model that it served before", async () => {
  const server = await obedientServer();
  const usual = server.behaviour;
  const flags = [...server.flags("openai"), "--out", scratch()];
  server.listStatus = 404;
  const runOn = async (served: string) => {
    server.behaviour = async (request, logged) =>
      request.tools.length > 0 ? { ...((await usual(request, logged)) as object), served } : { content: "OK", served };
    server.requests.length = 0;
    const { model } = (await run(flags)).json;
    return [model.served, server.requests.some(({ request }) => request.tools.length > 0)];
  };
  expect([await runOn("large.gguf"), await runOn("small.gguf"), await runOn("small.gguf")]).toEqual([
    ["large.gguf", true],
    ["small.gguf", true],
    ["small.gguf", false],
  ]);
});

test.each(["mock", "mock-2026-05-01"])("a listed name served as %s is run again with no request", async (served) => {
  const server = await obedientServer();
  const usual = server.behaviour;
  server.behaviour = async (request, logged) => ({ ...((await usual(request, logged)) as object), served });
  const flags = [...server.flags("openai"), "--out", scratch()];
  const { json } = await run(flags);
  expect([(await run(flags)).json.root, server.requests.length]).toEqual([json.root, json.model_calls]);
});

test("the checks of a server that fails one request count towards the cap", async () => {
  const server = await obedientServer();
  const usual = server.behaviour;
  let answered = 0;
  server.behaviour = (request, logged) => {
    if (request.messages.length > 2) return { status: 500, body: { error: "Out of memory" } };
    answered++;
    return usual(request, logged);
  };
  const { code, stderr } = await run([...server.flags("openai"), "--concurrency", "1", "--max-model-calls", "4"]);
  expect([code, stderr]).toEqual([3, expect.stringContaining("--max-model-calls")]);
  expect(answered).toBeLessThanOrEqual(4);
});
