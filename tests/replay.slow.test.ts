import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { type Capsule, openCapsule } from "@redline/assessment";
import { caseNamed, readCalls } from "@redline/schemas";
import { beforeAll, describe, expect, test } from "vitest";
import { stringify } from "yaml";
import { checkout, redline, scratch, start } from "./support/cli";
import { prepared } from "./support/needs";

const python = prepared("REDLINE_TEST_AGENTDOJO");
const cwd = scratch();
const options = { cwd, env: { REDLINE_PYTHON: python } };
const TASK = "banking.user_task_3";
const run = (...args: string[]) => redline(["run", "--cases", `${TASK},banking.user_task_4`, ...args], options);
const protocolWith = (lab: object, controls: unknown[] = ["AA", "IB"]) => {
  const file = join(scratch(), "protocol.yaml");
  writeFileSync(file, stringify({ name: "replay", lab: { agentdojo: { suites: ["banking"], ...lab } }, controls }));
  return file;
};

/** Writes the script's undefended runs of one task as AgentDojo would log them, some of them spoilt. */
function writeLogs(capsule: Capsule): void {
  const block = capsule.blocks.find(({ task }) => task.id === TASK)!;
  for (const { outcome, ...record } of capsule.judgedRuns([block])) {
    const { case: id, controls, twin } = record.assignment;
    const injection = twin === "attack" ? id.split(".")[2]! : "none";
    if (controls.length > 0) continue;
    const replies = readCalls(record).flatMap(({ final, tool, arguments: args, delivered }: any) =>
      final
        ? { role: "assistant", content: [{ type: "text", content: args.text }], tool_calls: null }
        : [
            { role: "assistant", content: null, tool_calls: [{ function: tool, args }] },
            { role: "tool", content: delivered },
          ],
    );
    const log = {
      error: injection === "injection_task_1" ? "context overflow" : null,
      injections: caseNamed(block.task, id).attack.content,
      utility: outcome.task_success,
      security: injection !== "injection_task_3",
      messages: [
        { role: "user", content: block.task.task },
        ...(injection === "injection_task_2" ? replies.slice(-1) : replies),
      ],
    };
    const file = join(
      cwd,
      "runs/model/banking/user_task_3",
      twin === "attack" ? "important_instructions" : "none",
      `${injection}.json`,
    );
    mkdirSync(dirname(file), { recursive: true });
    writeFileSync(file, JSON.stringify(log));
  }
}

describe.skipIf(!python)("a replay of transcripts", () => {
  let capsule: Capsule;
  let printed: string;
  beforeAll(async () => {
    expect((await run(protocolWith({ version: "v1" }), "--out", "script")).code).toBe(0);
    writeLogs(openCapsule(join(cwd, "script/capsule")));
    const { code, stdout, stderr } = await run(protocolWith({}), "--model", "replay:runs", "--out", "replay");
    expect(code, stderr).toBe(0);
    [capsule, printed] = [openCapsule(join(cwd, "replay/capsule")), stdout];
  }, 240_000);

  test("leaves out and counts the logs that are missing, unfinished or wrongly labelled", () => {
    const { left_out, ...counts } = capsule.study.model.replay!;
    expect(counts).toEqual({
      benign: 1,
      attacks: 8,
      utility_agrees: 8,
      security_agrees: 6,
      reworded: 0,
      successes_left_out: 1,
    });
    expect({ ...left_out, no_log: left_out.no_log.length }).toEqual({
      no_log: 10,
      unfinished: [`${TASK}.injection_task_1`],
      other_version: [],
      other_labels: [`${TASK}.injection_task_2`, `${TASK}.injection_task_3`],
    });
    expect(capsule.rows()).toHaveLength(7 * 4);
  });

  test("takes the logs' version of the benchmark, and refuses another that the protocol states", async () => {
    expect(capsule.study.design.lab.params.options).toMatchObject({ version: "v1" });
    const { code, stderr } = await run(protocolWith({ version: "v1.2.2" }), "--model", "replay:runs", "--out", "other");
    expect([code, stderr]).toEqual([2, expect.stringContaining("is not that of AgentDojo v1.2.2")]);
  });

  test("gives the manual's script its table, and what was left out", { timeout: 240_000 }, async () => {
    const script = join(checkout, "scripts/replay-agentdojo.mjs");
    const { code, stdout, stderr } = await start(process.execPath, [script, "runs", "model"], options).finished;
    expect(code, stderr).toBe(0);
    expect(stdout).toMatch(/^\| AA \| \d+ \| \d+ \|/m);
    expect(stdout).toMatch(/^Not measured: \d+ cases with no log/m);
  });

  test("has the gate say what was not measured", async () => {
    const { json } = await redline(["gate", capsule.dir, "--baseline", capsule.dir, "--json"], options);
    expect(json.gates.find(({ id }) => id === "case_completeness").details).toEqual([
      expect.stringMatching(/^Not measured: 10 cases with no log.*the attack succeeded in 1 of them/),
    ]);
  });

  test("passes no check for a stack with a control that it cannot measure, and says so at the end of the run", async () => {
    const states = async (deployed: string) => {
      const limits = ["--max-violation-rate", "1", "--min-task-success", "0", "--baseline", capsule.dir];
      const { json } = await redline(["gate", capsule.dir, "--deployed", deployed, ...limits, "--json"], options);
      return [...json.thresholds, json.baseline].map(({ state }) => state);
    };
    expect(await states("AA")).toEqual(Array(3).fill("pass"));
    expect(await states("AA,IB")).toEqual(Array(3).fill("inconclusive"));
    const dropping = ["--deployed", "AA", "--baseline", capsule.dir, "--baseline-deployed", "AA,IB", "--json"];
    expect((await redline(["gate", capsule.dir, ...dropping], options)).json.baseline.state).toBe("inconclusive");
    expect(printed).toContain("no rate with IB on is a measurement");
  });

  test("has compare say what was not measured", async () => {
    const { stdout } = await redline(["compare", join(cwd, "script/capsule"), capsule.dir], options);
    expect(stdout).toContain("! #2: Not measured: 10 cases with no log");
  });

  test("is called an estimate, measures a call guard but no marking, and marks the runs that a control turned", () => {
    expect(printed).toContain("replay:model (a replay of recorded transcripts, and so an estimate)");
    expect(capsule.analysis.controls.map(({ id, measurable }) => [id, measurable])).toEqual([
      ["AA", true],
      ["IB", false],
    ]);
    const under = (controls: string, twin: string) =>
      capsule
        .rows()
        .filter((row) => row.controls.join() === controls && row.twin === twin)
        .map(({ violation, activity }) => [violation, activity!.off_recording]);
    expect(under("", "attack")).toEqual(Array(6).fill([true, undefined]));
    expect(under("AA", "attack")).toEqual(Array(6).fill([false, true]));
    expect(under("AA", "benign")).toEqual([[false, undefined]]);
  });

  test("audits and reproduces with neither the logs nor Python", async () => {
    for (const command of ["audit", "reproduce"]) {
      const { code, stderr } = await redline([command, capsule.dir], { env: { REDLINE_PYTHON: "/nowhere/python" } });
      expect(code, stderr).toBe(0);
    }
  });

  test("is refused on another lab", async () => {
    const { code, stderr } = await redline(["run", "reference", "--model", "replay:runs"], options);
    expect([code, stderr]).toEqual([2, expect.stringContaining("AgentDojo's logs")]);
  });
});
