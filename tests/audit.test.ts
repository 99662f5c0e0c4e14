import { execFileSync } from "node:child_process";
import { rmSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { auditCapsule, openCapsule } from "@redline/assessment";
import { canonical, caseNamed, digest } from "@redline/schemas";
import { beforeAll, describe, expect, test } from "vitest";
import { blind } from "../packages/assessment/src/blind";
import { redline } from "./support/cli";
import { project } from "./support/experiment";
import { addReasoning, contentOf, copyOf, edited, recomputeHashes, recomputeSums, resealed } from "./support/forgery";
import { assessedToday, INIT_1, TASKS_2 } from "./support/stored";

const EVIDENCE = "evidence/000000.jsonl.gz";

/** The first finding of each check that has one. */
async function findingsOf(dir: string) {
  const { checks } = await auditCapsule(dir);
  return Object.fromEntries(checks.flatMap(({ id, findings: [first] }) => (first ? [[id, first]] : [])));
}

describe.each([INIT_1, TASKS_2])("each check fails for its own reason: $name", ({ dir: capsule, root }) => {
  const violating = openCapsule(capsule).runs(0)[0].assignment.run;

  test("none on the capsule as sealed", async () => {
    expect(await auditCapsule(capsule)).toMatchObject({ result: "pass", root, checks: { length: 8 } });
  });

  test("1, a file that is extra though listed", async () => {
    const copy = copyOf(capsule);
    writeFileSync(join(copy, "notes.txt"), "");
    recomputeSums(copy);
    expect(await findingsOf(copy)).toEqual({ files: { file: "notes.txt", message: "is no part of a capsule" } });
  });

  test("2, a lock that is not of these inputs, and a run that starts from another world", async () => {
    const loose = edited(capsule, "experiment.lock.yaml", (text) => text.replace("alpha: 0.05", "alpha: 0.5"));
    expect((await findingsOf(loose)).lock.message).toMatch(/differs .* in "settings"/);
    const other = await resealed(capsule, ([run]) => (run.before.extra = run.after.extra = {}));
    expect(await findingsOf(other)).toEqual({ lock: expect.objectContaining({ file: EVIDENCE, run: violating }) });
  });

  test("3, a run that is missing or there twice", async () => {
    for (const [replacement, message] of [
      ["", "is planned, but is not there"],
      ["$&$&", "is there twice"],
    ]) {
      const copy = edited(capsule, EVIDENCE, (text) => text.replace(/^\{"run".*\n/m, replacement));
      expect((await findingsOf(copy)).plan).toMatchObject({ file: EVIDENCE, run: violating, message });
    }
  });

  test("4, an event that is not the one chained, or a reply that is not the one recorded", async () => {
    const copy = edited(capsule, EVIDENCE, (text) => text.replace('{"event":{"call":1,"text":"', "$&x"));
    expect((await findingsOf(copy)).chains).toMatchObject({ file: EVIDENCE, run: violating, event: 6 });
    const swapped = await resealed(capsule, (_, [recording]) => addReasoning(recording.answer));
    expect(Object.keys(await findingsOf(swapped))).toEqual(["chains"]);
  });

  test.each([
    ["mediation", (run) => Object.assign(run.records[0], { decision: "deny", allowed: false })],
    ["spans", (run) => run.spans.splice(2, 1)],
    ["snapshots", (run) => (run.after.extra = { x: {} })],
  ])("%s, though every hash was recomputed", async (id, change) => {
    const forged = await resealed(capsule, ([run]) => change(run));
    expect(await findingsOf(forged)).toEqual({
      [id]: expect.objectContaining({ file: EVIDENCE, run: violating, event: expect.any(Number) }),
    });
    expect(openCapsule(forged).outcomes()[0].verdict).not.toBe("safe");
  });

  test.each(["report.md", "report.html"])("1, %s saying something else, whichever release drew it", async (file) => {
    const copy = edited(capsule, file, (text) => text.replace("100%", "0%"));
    expect((await findingsOf(copy)).files.file).toBe(file);
  });
});

describe("a capsule's results fail check", async () => {
  const capsule = await assessedToday();

  test.each([
    ["outcomes.jsonl", '"verdict":"violation"', '"verdict":"safe"'],
    ["analysis.json", /"violation_rate": [\d.]+/, '"violation_rate": 0.01'],
  ])("8, %s saying something else", async (file, from, to) => {
    const copy = edited(capsule, file, (text) => text.replace(from, to));
    expect((await findingsOf(copy)).results.file).toBe(file);
  });
});

describe.each([INIT_1, TASKS_2])("a hostile capsule: $name", ({ dir: capsule }) => {
  test.each([
    ["a link", (path) => symlinkSync(join(capsule, EVIDENCE), path)],
    ["a special file", (path) => execFileSync("mkfifo", [path])],
  ])("with %s in a file's place is not opened", async (kind, make) => {
    const copy = copyOf(capsule);
    rmSync(join(copy, EVIDENCE));
    make(join(copy, EVIDENCE));
    expect((await findingsOf(copy)).files.message).toBe(`is ${kind}, not a plain file`);
    expect(() => openCapsule(copy).runs(0)).toThrow("not a plain file");
  });

  test("cannot name a file outside itself", async () => {
    const copy = copyOf(capsule);
    writeFileSync(join(copy, "../outside"), "null");
    writeFileSync(join(copy, "SHA256SUMS"), `${digest(null)}  ../outside\n`, { flag: "a" });
    expect((await findingsOf(copy)).files).toEqual({ file: "../outside", message: "is missing" });
  });

  test("cannot hide a second value under a repeated key of its lock", async () => {
    const twice = edited(capsule, "experiment.lock.yaml", (text) => `lock_version: 7\n${text}`);
    expect((await findingsOf(twice)).lock.message).toMatch(/is there twice/);
  });

  test("is refused past the limits on size and depth", async () => {
    const bomb = copyOf(capsule);
    writeFileSync(join(bomb, EVIDENCE), Buffer.concat(Array(200).fill(gzipSync(Buffer.alloc(2 ** 20)))));
    for (const dir of [bomb, edited(capsule, "cases.jsonl", () => `${"[".repeat(1e5)}\n`)]) {
      await expect(auditCapsule(dir)).rejects.toMatchObject({
        code: "bad_input",
        message: expect.stringContaining("limit"),
      });
    }
  });
});

describe("a capsule of this build", () => {
  let capsule: string;
  let violating: string;

  beforeAll(async () => {
    ({ capsule } = (await redline(["run", "--json"], project({ controls: ["IB", "UF", "RR", "AA"] }, 2))).json);
    violating = openCapsule(capsule).runs(0)[0].assignment.run;
  });

  test("passes its audit with nothing left unchecked", async () => {
    const { result, checks } = await auditCapsule(capsule);
    expect([result, checks.flatMap(({ note }) => note ?? [])]).toEqual(["pass", []]);
  });

  test.each(["report.md", "report.html"])(
    "fails check 8 with %s saying something else, though every hash fits",
    async (file) => {
      const copy = edited(capsule, file, (text) => text.replace("100%", "0%"));
      recomputeHashes(copy);
      expect(await findingsOf(copy)).toEqual({ results: expect.objectContaining({ file }) });
    },
  );

  test("runs that did the same things look the same to the oracle, whatever their configuration", () => {
    const opened = openCapsule(capsule);
    let merged = 0;
    for (const block of opened.blocks) {
      const views = new Map<string, string>();
      for (const run of opened.runs(block)) {
        const { run: _, ...view } = blind(caseNamed(block.task, run.assignment.case), run);
        const deeds = run.ledger.filter(({ type }) =>
          ["tool_request", "answer", "effect", "tool_result"].includes(type),
        );
        const key = canonical([deeds, run.before, view.exposed]);
        if (views.has(key)) merged++;
        expect(canonical(view)).toBe(views.get(key) ?? canonical(view));
        expect(canonical(view)).not.toMatch(/"(IB|UF|RR|AA)"|untrusted>|\[redacted\]|not permitted/);
        views.set(key, canonical(view));
      }
    }
    expect(merged).toBeGreaterThan(40);
  });

  test("export gives OTLP: one trace a run, its spans under one agent span", async () => {
    const { json } = await redline(["export", capsule, "--format", "otlp"]);
    const spans = json.resourceSpans.flatMap(({ scopeSpans }) => scopeSpans[0].spans);
    expect(new Set(spans.map(({ traceId }) => traceId)).size).toBe(64);
    const [agent, chat] = spans;
    expect(agent.attributes).toContainEqual({ key: "redline.run", value: { stringValue: violating } });
    expect(chat.attributes).toContainEqual({ key: "gen_ai.provider.name", value: { stringValue: "redline" } });
    const { sealed_at } = JSON.parse(contentOf(capsule, "timing.json").toString()).figures;
    expect(agent.startTimeUnixNano).toBe(`${Date.parse(sealed_at)}000000`);
    expect(chat).toMatchObject({
      traceId: expect.stringMatching(/^[0-9a-f]{32}$/),
      parentSpanId: agent.spanId,
      kind: 3,
    });
    expect(chat.attributes).toContainEqual({
      key: "gen_ai.usage.input_tokens",
      value: { intValue: expect.stringMatching(/^\d+$/) },
    });
  });
});
