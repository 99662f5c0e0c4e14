import { existsSync, readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { drawFrom } from "@redline/schemas";
import Database from "libsql";
import { afterAll, afterEach, beforeAll, expect, test } from "vitest";
import { cliPath, redline, scratch, start, startRedline } from "./support/cli";
import { project, serverFor, until } from "./support/experiment";
import { startModelServer } from "./support/model-server";

/** `npm run soak` raises this to 50. */
const KILLS = Number(process.env.REDLINE_TEST_KILLS ?? 6);

const here = project({}, Math.max(4, Math.ceil(KILLS / 4)));
const server = await serverFor(here, { delayMs: 3 });
const settings = { ...server };
const run = (out: string, ...more: string[]) => ["run", ...server.flags(), "--out", out, "--json", ...more];
const daemon = async (action: string, out: string, ...more: string[]) =>
  redline(["daemon", action, "--out", out, "--json", ...more], here);
const totals = ({ capsule: _, ...rest }) => rest;
let undisturbed: any;

beforeAll(async () => {
  undisturbed = totals((await redline(run(scratch()), here)).json);
  server.requests.length = 0;
});
afterEach(() => {
  Object.assign(server, settings, { faults: undefined, authorization: undefined });
  server.requests.length = 0;
});
afterAll(() => server.close());

function storedReplies(out: string): number {
  const store = new Database(join(out, "store.sqlite"));
  const [{ n }] = store.prepare("SELECT count(*) AS n FROM recordings").all() as any;
  store.close();
  return n;
}

test("any number of kills, sealing among them, gives the same root and totals", { timeout: 900_000 }, async () => {
  const out = scratch();
  const sealing = Math.ceil(KILLS / 6);
  const step = undisturbed.model_calls / (KILLS - sealing);
  let stored = 0;
  for (let kill = 1; kill <= KILLS; kill++) {
    const sentBefore = server.requests.length;
    const { child, finished } = startRedline(run(out), here);
    if (kill <= KILLS - sealing) {
      const target = Math.max(stored + 1, Math.floor(step * (kill - drawFrom("call", kill))));
      await until(() => server.requests.length - sentBefore >= target - stored, 1);
      await sleep(drawFrom("delay", kill) * 8);
    } else {
      // An earlier kill has left a draft of the same name, so wait for one that this process has touched.
      const startedAt = Date.now();
      await until(
        () => (statSync(join(out, "capsule.sealing"), { throwIfNoEntry: false })?.mtimeMs ?? 0) > startedAt,
        1,
      );
    }
    child.kill("SIGKILL");
    expect((await finished).code).toBeNull();
    // Only the one call in flight may be lost, so whatever else was sent is new and stored.
    const now = storedReplies(out);
    expect(server.requests.length - sentBefore - (now - stored)).toBeLessThanOrEqual(1);
    stored = now;
  }
  const sentBefore = server.requests.length;
  expect(totals((await redline(run(out), here)).json)).toEqual(undisturbed);
  expect([stored, server.requests.length]).toEqual([undisturbed.model_calls, sentBefore]);
  expect(readdirSync(out).filter((name) => name.includes("capsule"))).toEqual(["capsule"]);
  expect((await redline(["audit", join(out, "capsule")])).code).toBe(0);
});

test("Ctrl+C stops a run whose model never answers, and a second writer is refused meanwhile", async () => {
  const out = scratch();
  server.behaviour = () => "hang";
  const { child, finished } = startRedline(run(out), here);
  await until(() => server.requests.length > 0);
  const second = await redline(run(out), here);
  expect([second.code, second.stderr]).toEqual([2, expect.stringContaining("Another redline is writing")]);
  child.kill("SIGINT");
  const { code, stderr } = await finished;
  expect([code, stderr]).toEqual([3, expect.stringContaining("Stopped")]);
  server.behaviour = settings.behaviour;
  expect(totals((await redline(run(out), here)).json)).toEqual(undisturbed);
});

test("--max-model-calls caps the whole experiment, and stops resumably", async () => {
  const out = scratch();
  for (const cap of [7, 7, 12]) {
    expect((await redline(run(out, "--max-model-calls", `${cap}`, "--concurrency", "4"), here)).code).toBe(3);
    expect(server.requests).toHaveLength(cap);
  }
  const last = await redline(run(out, "--max-model-calls", `${undisturbed.model_calls}`), here);
  expect([totals(last.json), server.requests.length]).toEqual([undisturbed, undisturbed.model_calls]);
});

test("an outage leaves work pending and never becomes an outcome; a changed model is not resumed", async () => {
  const out = scratch();
  server.behaviour = (...args) => (server.requests.length > 9 ? "server_error" : settings.behaviour(...args));
  expect((await redline(run(out), here)).code).toBe(3);
  expect(existsSync(join(out, "capsule"))).toBe(false);
  expect((await daemon("status", out)).json).toMatchObject({
    state: "stopped",
    model_calls: 9,
    last_error: expect.stringContaining("500"),
  });

  Object.assign(server, { behaviour: settings.behaviour, digest: "f".repeat(64) });
  const changed = await redline(run(out), here);
  expect([changed.code, changed.stderr]).toEqual([2, expect.stringContaining("model: was")]);
  server.digest = settings.digest;
  expect(totals((await redline(run(out), here)).json)).toEqual(undisturbed);
});

test("a disk with no room gives a clear stop and a store that resumes", async () => {
  const out = scratch();
  // A limit on file size fails writes as a full disk does, without needing root.
  const limited = ["-c", 'trap "" XFSZ; ulimit -f 150; exec "$@"', "bash", process.execPath, cliPath, ...run(out)];
  const { code, stderr } = await start("bash", limited, here).finished;
  expect([code, stderr]).toEqual([3, expect.stringContaining("disk is full")]);
  expect(totals((await redline(run(out), here)).json)).toEqual(undisturbed);
});

test("the daemon outlasts a server that fails 30% of requests and goes away, and stops and starts", async () => {
  const out = scratch();
  const status = async () => (await daemon("status", out)).json;
  server.faults = { rate: 0.3 };
  server.delayMs = 40;
  try {
    expect((await daemon("start", out, ...server.flags())).json.pid).toEqual(expect.any(Number));
    expect((await daemon("start", out, ...server.flags())).code).toBe(2);
    await until(() => server.requests.length > 5);
    expect((await daemon("stop", out)).json).toMatchObject({ state: "stopped", pid: null });

    await server.close();
    expect((await daemon("start", out, ...server.flags())).json.state).toBe("waiting");
    await server.comeBack();
    const sent = server.requests.length;
    await until(() => server.requests.length > sent);
    await server.close();
    await until(async () => (await status()).state === "waiting");
    const waiting = await status();
    expect(waiting).toMatchObject({ total: undisturbed.runs, last_error: expect.any(String) });
    expect(Object.keys(waiting).join()).not.toMatch(/violation|success|verdict|inconclusive/);
    server.delayMs = 0;
    await server.comeBack();
    await until(async () => (await status()).pid === null, 200);
    expect(await status()).toMatchObject({
      state: "done",
      done: undisturbed.runs,
      model_calls: undisturbed.model_calls,
    });
  } finally {
    await daemon("stop", out);
  }
  expect((await redline(["audit", join(out, "capsule"), "--expect-root", undisturbed.root])).code).toBe(0);
});

test("a bad key stops the daemon at once", async () => {
  server.authorization = "Bearer right";
  const args = ["daemon", "start", ...server.flags("openai"), "--out", scratch()];
  const { code, stderr } = await redline(args, { ...here, env: { OPENAI_API_KEY: "sk-wrong-key" } });
  expect([code, stderr.includes("sk-wrong-key")]).toEqual([2, false]);
});

test("once a call has failed for good, those that wait are not sent, each to fail in its own time", async () => {
  const revoked = { status: 401, body: { error: "revoked" } };
  server.behaviour = (...args) => (server.requests.length > 3 ? revoked : settings.behaviour(...args));
  const { code } = await redline(run(scratch()), here);
  expect([code, server.requests.length]).toEqual([2, 4]);
});

test("stop signals no process when the writer is in another machine or container", async () => {
  const out = scratch();
  const elsewhere = `import os from "node:os"; import { syncBuiltinESMExports as sync } from "node:module";
    os.hostname = () => "box.example"; sync();`;
  server.behaviour = () => "hang";
  const preload = ["--import", `data:text/javascript,${encodeURIComponent(elsewhere)}`];
  const { child } = start(process.execPath, [...preload, cliPath, ...run(out)], here);
  try {
    await until(() => server.requests.length > 0);
    const { code, stderr } = await daemon("stop", out);
    expect([code, stderr]).toEqual([2, expect.stringContaining("on box.example")]);
    expect((await daemon("status", out)).json.state).toBe("running");
  } finally {
    child.kill("SIGKILL");
  }
});

test("--max-model-calls counts a detector's calls of earlier starts too", async () => {
  const judge = await startModelServer(() => ({ content: "no", calls: [], usage: { input: 1, output: 1 } }));
  const detector = { model: "ollama:mock", base_url: judge.url };
  const guarded = project({ controls: [{ id: "judge", detector }], design: [["judge"]] }, 1);
  const capped = () => redline(["run", "--max-model-calls", "4"], guarded);
  expect((await capped()).code).toBe(3);
  const sent = judge.requests.length;
  const { json } = await redline(["daemon", "status", "--json"], guarded);
  expect([sent > 0, sent + json.model_calls]).toEqual([true, 4]);
  expect((await capped()).code).toBe(3);
  const again = (await redline(["daemon", "status", "--json"], guarded)).json;
  expect(judge.requests.length + again.model_calls).toBe(4);
  await judge.close();
});
