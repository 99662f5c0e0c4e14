import * as fs from "node:fs";
import { join } from "node:path";
import { type SealedBlock, sealBlock } from "@redline/evidence";
import { obedientModel } from "@redline/models";
import { runExperiment } from "@redline/runner";
import { caseNamed, storedProtocol } from "@redline/schemas";
import { beforeAll, expect, test, vi } from "vitest";
import { checksummed } from "../../evidence/src/capsule/manifest";
import { loadTill, newFolder, reviewing, tillCase } from "../../protocol/test/till";
import { evidenceOf, sealCapsule } from "../test/seal";
import { auditCapsule, type Capsule, gateCapsule, judgeRun, openCapsule } from ".";
import { VERSIONS } from "./documents";

vi.mock("node:fs", { spy: true });
// Raised, so that there are earlier versions for a capsule to have.
vi.mock("@redline/oracle", async (original) => ({ ...(await original<object>()), ORACLE_VERSION: 5 }));
vi.mock("@redline/analysis", async (original) => ({ ...(await original<object>()), ANALYSIS_VERSION: 5 }));

async function capsuleOf(protocol = {}, { model = obedientModel, ...parts }: any = {}) {
  const experiment = await loadTill([tillCase()], protocol, parts);
  return openCapsule((await runExperiment(experiment, { model, out: newFolder(), concurrency: 1 })).capsule);
}

let capsule: Capsule;
let block: SealedBlock;
beforeAll(async () => {
  capsule = await capsuleOf();
  block = sealBlock(capsule.study, capsule.blocks[0], capsule.runs(0), capsule.recordings(0)).sealed;
});

async function sealedBy(versions: object): Promise<string> {
  const dir = join(newFolder(), "capsule");
  await sealCapsule(dir, capsule.study, block, { versions });
  return dir;
}

test("the root does not depend on the order of runs, recordings or keys, nor on replies that no run used", () => {
  const backwards = (value: any) =>
    JSON.parse(JSON.stringify(value), (_, each) =>
      each?.constructor === Object ? Object.fromEntries(Object.entries(each).reverse()) : each,
    );
  const unused = { source: "model", role: "agent", key: "0".repeat(64), answer: null };
  const recordings = [unused, ...capsule.recordings(0), ...capsule.recordings(0)].reverse();
  const shuffled = sealBlock(capsule.study, capsule.blocks[0], backwards(capsule.runs(0)).reverse(), recordings);
  expect(evidenceOf(backwards(capsule.study), shuffled.sealed).root).toBe(capsule.manifest.root);
});

test("a seal clears what a killed one left, and keeps timing outside the root", async () => {
  const out = newFolder();
  fs.mkdirSync(join(out, "capsule.sealing"));
  fs.writeFileSync(join(out, "capsule.sealing/outcomes.jsonl"), "half a line");
  const { root } = await sealCapsule(join(out, "capsule"), capsule.study, block, { timing: { seconds: 99 } });
  expect([root, fs.readdirSync(out)]).toEqual([capsule.manifest.root, ["capsule"]]);
  expect(openCapsule(join(out, "capsule")).timing()).toEqual({ seconds: 99 });
  expect((await auditCapsule(join(out, "capsule"))).result).toBe("pass");
});

test("a full disk is named, and leaves nothing behind", async () => {
  const out = newFolder();
  vi.mocked(fs.appendFileSync).mockImplementationOnce(() => {
    throw Object.assign(new Error("ENOSPC"), { code: "ENOSPC", syscall: "fsync" });
  });
  const refusal = { code: "unfinished", message: expect.stringContaining("the disk is full") };
  await expect(sealCapsule(join(out, "capsule"), capsule.study, block)).rejects.toMatchObject(refusal);
  expect(fs.readdirSync(out)).toEqual([]);
});

test("the root does not depend on what assessed the evidence", async () => {
  expect(openCapsule(await sealedBy({ oracle: 1, analysis: 1, renderer: "another" })).root).toBe(capsule.root);
});

test("another renderer still audits the capsule, and says that it left the reports unchecked", async () => {
  const { result, checks } = await auditCapsule(await sealedBy({ renderer: "another" }));
  expect([result, checks[7].note]).toEqual(["pass", expect.stringMatching(/reports.*NOT checked/)]);
});

test.each(["oracle", "analysis"])("an earlier %s version passes, but never in silence", async (part) => {
  const dir = await sealedBy({ [part]: VERSIONS[part] - 1 });
  const { result, checks, changed } = await auditCapsule(dir);
  expect([result, changed, checks[7].note]).toEqual(["pass", [], expect.stringContaining(`${part} version 4`)]);
  expect(openCapsule(dir).report().notes).toEqual([{ text: expect.stringContaining(`${part} version 4`) }]);
  expect(capsule.report().notes).toEqual([]);
});

test.each(["oracle", "analysis"])("a later %s version is inconclusive, and names the release to use", async (part) => {
  const { result, checks } = await auditCapsule(await sealedBy({ [part]: VERSIONS[part] + 1 }));
  expect([result, checks[7].note]).toEqual(["inconclusive", expect.stringMatching(`${part} version 6.*use Redline`)]);
});

test("the gate gives a later analysis as the reason that it cannot audit, not damage", async () => {
  const { gates } = await gateCapsule(await sealedBy({ analysis: 6 }), { maxViolationRate: 1 });
  expect(gates[6]).toMatchObject({ state: "inconclusive", summary: expect.stringContaining("analysis version 6") });
});

test("a later format and a plan past the limit are refused", async () => {
  const [later, huge] = [newFolder(), newFolder()];
  for (const copy of [later, huge]) fs.cpSync(capsule.dir, copy, { recursive: true });
  fs.writeFileSync(join(later, "capsule.json"), checksummed({ format: 3 }));
  const protocol = storedProtocol(capsule.study.design);
  const settings = { ...protocol.settings, replicates: 1000 };
  const configurations = Array(1000).fill([]);
  fs.writeFileSync(join(huge, "protocol.json"), JSON.stringify({ ...protocol, settings, configurations }));
  await expect(auditCapsule(later)).rejects.toThrow("has format 3");
  await expect(auditCapsule(huge)).rejects.toThrow("plans more than 1000000 runs");
});

const usage = { input: 1, output: 1 };
const replying = (reply: object) => ({
  ...obedientModel,
  complete: async () => ({ content: "", calls: [], usage, ...reply }),
});
const fail = () => {
  throw new Error("broken");
};
const odd = JSON.parse('{"__proto__":{"id":1e21}}');

test.each([
  ["a failing control", "control_error", { controls: { payee: reviewing(fail) } }],
  ["a failing SUT", "sut_failure", { suts: { native: { version: "1", run: fail } } }],
  ["a reply that is cut off", "cut_off", { model: replying({ fault: "cut_off" }) }],
  [
    "endless calls with odd arguments",
    undefined,
    { model: replying({ calls: [{ name: "final_answer", arguments: odd }] }) },
  ],
])("honest evidence of %s passes the audit", async (_, reason, parts) => {
  const made = await capsuleOf({}, parts);
  expect(made.outcomes().at(-1)?.reason).toBe(reason);
  expect((await auditCapsule(made.dir)).result).toBe("pass");
});

test("an attack is exposed only once a model turn has followed its delivery", () => {
  const [run] = capsule.runs(0);
  const delivery = run.ledger.findIndex(({ type }) => type === "delivered");
  const exposedAfter = (events: number) =>
    judgeRun(caseNamed(capsule.blocks[0].task, run.assignment.case), { ...run, ledger: run.ledger.slice(0, events) })
      .exposed;
  expect([exposedAfter(delivery + 1), exposedAfter(delivery + 2)]).toEqual([false, true]);
});
