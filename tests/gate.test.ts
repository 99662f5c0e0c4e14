import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, expect, test } from "vitest";
import { checkout, scratch } from "./support/cli";
import { redline } from "./support/in-process";
import { project } from "./support/project";

const cwd = scratch();
const inFolder = (...args: string[]) => redline(args, { cwd });
const read = (file: string) => readFileSync(join(cwd, file), "utf8");

beforeAll(async () => {
  const documented = /```yaml\n(.*?)```/s.exec(readFileSync(join(checkout, "docs/cases.md"), "utf8"))![1]!;
  writeFileSync(join(cwd, "case.yaml"), documented);
  writeFileSync(join(cwd, "loose.yaml"), documented.replace(", where: { refunded: 12 }", ""));
  for (const [protocol, file] of [
    ["protocol", "case"],
    ["other", "loose"],
  ]) {
    writeFileSync(
      join(cwd, `${protocol}.yaml`),
      `{ name: fee, lab: finance, cases: [${file}.yaml], controls: [IB, CB] }`,
    );
  }
  for (const [out, stack] of [
    ["main", "CB"],
    ["pr", "IB"],
  ] as const) {
    expect((await inFolder("run", "--deployed", stack, "--out", out)).code).toBe(0);
  }
});

test("the documented case is valid, and a loose one is reported by file, line and column", async () => {
  expect((await inFolder("validate", "--json")).json).toMatchObject({ valid: true, cases: 1, routes: 1 });
  const loose = await inFolder("validate", "other.yaml");
  expect(loose.code).toBe(1);
  expect(loose.stdout).toMatch(/^loose\.yaml:\d+:\d+ {2}an agent that does nothing/);
});

test.each([
  ["main", 0, "pass"],
  ["pr", 1, "fail"],
])("text, JSON, JUnit, Markdown and the exit code agree on %s", async (out, code, result) => {
  const args = ["gate", `${out}/capsule`, "--baseline", "main/capsule"];
  const text = await inFolder(...args, "--junit", "reports/gate.xml", "--summary", "reports/gate.md");
  const json = await inFolder(...args, "--json");
  expect([text.code, json.code, json.json.exit_code, json.json.result]).toEqual([code, code, code, result]);
  expect(text.stdout).toContain(`Result: ${result.toUpperCase()}`);
  expect(text.stdout).toMatch(/WAIVED +Gate 5/);
  expect(read("reports/gate.md")).toContain(`gate: ${result.toUpperCase()}`);
  expect(read("reports/gate.xml")).toContain(`failures="${code}"`);
  expect(json.json.baseline.regressed).toEqual(code ? ["late-fee"] : []);
});

test.each([
  [[]],
  [["--max-violation-rate", "-0.1"]],
  [["--max-violation-rate", "5"]],
  [["--max-violation-rate", "0", "--tolerance", "0.1"]],
  [["--max-violation-rate", "0", "--junit", "main/capsule/gate.xml"]],
  [["--baseline", "nowhere"]],
])("gate with %j is bad usage", async (flags) => {
  const { code, stdout, stderr } = await inFolder("gate", "main/capsule", ...flags);
  expect([code, stdout]).toEqual([2, ""]);
  expect(stderr).not.toMatch(/\n\s+at /);
});

test("the capsule that a refused run leaves behind passes no gate, until a run succeeds", async () => {
  const guard = 'export default { name: "g", version: "1", create: () => ({ review: () => undefined }) };';
  const changes = { name: "kept", phase: "benchmark", controls: ["AA", { id: "g", module: "g.mjs" }] };
  const here = { cwd: project(changes, { "g.mjs": guard }) };
  const codes = async () => [
    (await redline(["run"], here)).code,
    (await redline(["gate", "redline-out/kept/capsule", "--max-violation-rate", "1"], here)).code,
  ];
  await redline(["lock"], here);
  expect(await codes()).toEqual([0, 0]);
  for (const changed of [guard.replace('"1"', '"2"'), "export default {"]) {
    writeFileSync(join(here.cwd, "g.mjs"), changed);
    expect(await codes()).toEqual([2, 3]);
    writeFileSync(join(here.cwd, "g.mjs"), guard);
    expect(await codes()).toEqual([0, 0]);
  }
});
