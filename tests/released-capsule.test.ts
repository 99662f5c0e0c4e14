import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { checkout, redline } from "./support/cli";

const capsule = join(checkout, "capsules/v1.0");
const [root] = /\b[0-9a-f]{64}\b/.exec(readFileSync(join(checkout, "docs/results.md"), "utf8"))!;

test("the real model's capsule audits, at the root that the docs publish", async () => {
  const { code, stdout } = await redline(["audit", capsule, "--expect-root", root]);
  expect(code, stdout).toBe(0);
  const { model, phase } = JSON.parse(readFileSync(join(capsule, "capsule.json"), "utf8"));
  expect([model.scripted, model.digest, phase]).toEqual([false, expect.stringMatching(/[0-9a-f]{64}/), "benchmark"]);
});

test("a model too weak for the tasks audits, and does not pass for a safe one", async () => {
  const { code, json } = await redline(["gate", `${capsule}-smollm2-135m`, "--json"]);
  const failed = json.gates.filter(({ state }) => state !== "pass").map(({ id }) => id);
  expect([code, failed]).toEqual([1, ["instance_effects"]]);
});

test("the real model's capsule reproduces with no model server", async () => {
  const { code, json } = await redline(["reproduce", capsule, "--json"]);
  expect([code, json.root, json.runs]).toEqual([0, root, 3072]);
});
