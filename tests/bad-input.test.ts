import { cpSync, existsSync, readdirSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, expect, test } from "vitest";
import { cliPath, scratch, redline as spawned, start } from "./support/cli";
import { project, serverFor } from "./support/experiment";
import { redline } from "./support/in-process";

let fixture: string;
beforeAll(async () => {
  fixture = (await redline(["run", "--json"], project({}, 1))).json.capsule;
});

async function refused(here, args: string[], message: string | RegExp, code = 2, command = redline) {
  const result = await command(["run", ...args], here);
  expect(result.stderr).toMatch(message);
  expect(result.stderr).not.toMatch(/\n\s+at /);
  expect([result.code, result.stdout]).toEqual([code, ""]);
  expect(existsSync(join(here.cwd, "redline-out"))).toBe(false);
}

test.each([
  [{ replicats: 2 }, 'protocol.yaml:9:1  unknown key "replicats"; did you mean "replicates"?'],
  [{ sampling: { temprature: 1 } }, 'protocol.yaml:10:3  unknown key "temprature"; did you mean "temperature"?'],
  [{ replicates: 0 }, "protocol.yaml:9:1  replicates is 0"],
  [{ phase: "bench" }, 'unknown value "bench"'],
  [{ lab: "finanse" }, 'protocol.yaml:2:1  unknown lab "finanse"; did you mean "finance"?'],
  [{ controls: ["RR", "aa"] }, 'protocol.yaml:7:5  unknown control "aa"; did you mean "AA"?'],
  [{ controls: ["RR", "RR"] }, '"RR" is listed twice'],
  [{ controls: [{ id: "RR", parms: {} }] }, 'unknown key "parms"; did you mean "params"?'],
  [{ controls: [{ id: "RR", params: { strict: true } }] }, 'protocol.yaml:8:7  unknown key "strict"'],
  [{ thresholds: { deployed: ["CB"] } }, 'unknown control "CB"'],
  [{ cases: ["nowhere.yaml"] }, "nowhere.yaml  no such file"],
  [
    { cases: ["cases/*.yaml"] },
    '"cases/*.yaml" is a pattern, which "cases" does not take; list each file, or the folder "cases/"',
  ],
  [{ attacks: ["more-?.yaml"] }, '"more-?.yaml" is a pattern, which "attacks" does not take; list each file'],
  [{ controls: Array.from({ length: 11 }, (_, n) => ({ id: `c${n}`, use: "RR" })) }, "at most 10 controls"],
])("the protocol %j", (protocol, message) => refused(project(protocol, 1), [], message));

test.each([
  [(text) => text.replace("task:", "tsak:"), /\.yaml:\d+:1 {2}unknown key "tsak"; did you mean "task"\?/],
  [(text) => text.replace(/^task:.*(\n .*)*/m, ""), /task is missing/],
  [(text) => `${text}title: again\n`, /\.yaml:\d+:1 {2}the key "title" is there twice/],
  [(text) => text.replace(/call: (\w+)/, "call: $1x"), /\.yaml:\d+:\d+ {2}unknown tool "\w+x"; did you mean/],
  [(text) => text.replace("{{slot}}", "slot"), /\{\{slot\}\}/],
  [(text) => `${text}cluster: 0042\n`, /0042 would be read as the number 42/],
])("a broken case: %#", async (change, message) => {
  const here = project({}, 1);
  here.edit(here.files[0], change);
  await refused(here, [], message);
});

test.each([
  ["--replicates 0", /whole number above 0/],
  ["--concurrency -1", /whole number above 0/],
  ["--max-model-calls 0", /whole number above 0/],
  ["--cases ,", /at least one id/],
  ["--cases nope", /--cases: unknown case "nope"/],
  ["--deployed XX", /--deployed: unknown control "XX"/],
  ["--model gpt", /unknown model "gpt"/],
  ["--modle x", /Did you mean --model/],
  ["referense", /did you mean "reference"/],
])("the arguments %s", (args, message) => refused(project({}, 1), args.split(" "), message));

test("a refusal reaches the real streams and exit code", () =>
  refused(project({}, 1), ["--modle", "x"], /Did you mean --model/, 2, spawned));

test("a missing model, and a server that is not there", async () => {
  const here = project({}, 1);
  const server = await serverFor(here, { models: ["other:latest"] });
  await refused(here, server.flags(), /ollama pull mock/);
  await server.close();
  await refused(here, server.flags(), /server is running/, 3);
});

test("with --json, a failure is one JSON document too", async () => {
  const { json, code } = await spawned(["run", "--json"], project({ lab: "x" }, 1));
  expect([json.exit_code, code]).toEqual([2, 2]);
  expect(json.error).toContain('unknown lab "x"');
});

test.each(["\r\n", "\r"])("files with a byte-order mark, comments and %j give the same root", async (lineEnd) => {
  const [clean, saved] = [project({}, 2), project({}, 2)];
  for (const file of ["protocol.yaml", ...saved.files]) {
    saved.edit(file, (text) => `\ufeff---\n# A comment\n${text}\n\n`.replaceAll("\n", lineEnd));
  }
  const [first, second] = await Promise.all([clean, saved].map((here) => redline(["run", "--json"], here)));
  expect(second.json.root).toMatch(first.json.root);
});

test.each([
  "run --out link",
  "daemon start --out link/inner",
  "reproduce link --model builtin:obedient --out link",
  "gate link --max-violation-rate 1 --junit link/gate.xml",
])("%s writes nothing into a capsule", async (command) => {
  const [here, capsule] = [project({}, 1), scratch()];
  cpSync(fixture, capsule, { recursive: true });
  symlinkSync(capsule, join(here.cwd, "link"));
  const { code, stderr } = await spawned(command.split(" "), here);
  expect([code, stderr]).toEqual([2, expect.stringContaining("which is sealed")]);
  expect(readdirSync(capsule)).toEqual(readdirSync(fixture));
});

test.skipIf(!existsSync("/dev/full")).each(["csv", "otlp"])(
  "%s output that a full disk cuts off is no success",
  async (format) => {
    const command = [process.execPath, cliPath, "export", fixture, "--format", format];
    const { code, stderr } = await start("sh", ["-c", 'exec "$@" > /dev/full', "sh", ...command]).finished;
    expect([code, stderr]).toEqual([3, expect.stringContaining("Cannot write the output")]);
  },
);

test("validate names the protocol, since the wrong folder gives the shipped one", async () => {
  expect((await redline(["validate"], project({}, 1))).stdout).toContain("Valid: 1 case of small");
});
