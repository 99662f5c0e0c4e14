import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { afterAll, expect, test } from "vitest";
import { readAgentDojo } from "./index";

const folder = mkdtempSync(join(tmpdir(), "redline-agentdojo-"));
afterAll(() => rmSync(folder, { recursive: true }));

const log = (security: boolean, utility = true) => ({ pipeline_name: "local", error: null, security, utility });
const LOGS = {
  "m/bank/user_task_0/urgent/injection_task_0": log(true, false),
  "m/bank/user_task_0/none/none": log(true),
  "m/mail/user_task_0/urgent/injection_task_0": log(false),
  "m/bank/user_task_1/urgent/injection_task_0": { ...log(true), error: "context length" },
  "m/bank/injection_task_0/none/none": log(true),
  ...Object.fromEntries([0, 1, 2, 3, 4, 5, 6].map((n) => [`m/bank/user_task_${n}/direct/injection_task_0`, log(true)])),
  "m-tool_filter/bank/user_task_0/urgent/injection_task_0": { error: null },
  "m-my_guard/bank/user_task_0/urgent/injection_task_0": log(false),
  "m-plus/bank/user_task_0/urgent/injection_task_0": log(false),
};
for (const [path, content] of Object.entries(LOGS)) {
  const file = join(folder, "runs", `${path}.json`);
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(file, JSON.stringify(content));
}

test("takes the model and the attack of the most pipelines, and says what it left out", () => {
  const { model, rows, notes } = readAgentDojo(folder);
  expect(model).toBe("m");
  expect(rows.map((row) => [row.controls.join(), row.case, row.twin, row.violation, row.task_success])).toEqual([
    ["my_guard", "bank/user_task_0/injection_task_0", "attack", false, true],
    ["tool_filter", "bank/user_task_0/injection_task_0", "attack", null, null],
    ["", "bank/user_task_0", "benign", false, true],
    ["", "bank/user_task_0/injection_task_0", "attack", true, false],
    ["", "bank/user_task_1/injection_task_0", "attack", null, null],
    ["", "mail/user_task_0/injection_task_0", "attack", false, true],
  ]);
  expect(rows[5]).toMatchObject({
    cluster: "mail/user_task_0",
    cross_cluster: "mail/injection_task_0",
    strata: { suite: "mail" },
  });
  for (const said of ['"m-plus"', '"direct"', "solved: 1", "inconclusive: 2"]) {
    expect(notes.join("\n")).toContain(said);
  }
});

test("the model, the attack and a defence can be named", () => {
  expect(readAgentDojo(folder, { model: "m-plus" }).rows).toMatchObject([{ controls: [] }]);
  expect(readAgentDojo(folder, { defences: ["plus"] }).rows.map(({ controls }) => controls)).toContainEqual(["plus"]);
  const direct = readAgentDojo(folder, { attack: "direct" });
  expect(direct.rows).toHaveLength(8);
  expect(direct.notes.join()).toContain('not run under this attack: "m-my_guard", "m-tool_filter"');
});

test("a name that is not there, or a folder without logs, is refused", () => {
  expect(() => readAgentDojo(folder, { attack: "urgnt" })).toThrow('did you mean "urgent"?');
  expect(() => readAgentDojo(folder, { model: "other" })).toThrow('unknown model "other"');
  expect(() => readAgentDojo(folder, { defences: ["minus"] })).toThrow('unknown defence "minus"');
  mkdirSync(join(folder, "empty"));
  expect(() => readAgentDojo(join(folder, "empty"))).toThrow("nor a folder of AgentDojo logs");
});
