import type { ServerResponse } from "node:http";
import { afterEach, describe, expect, onTestFinished, test, vi } from "vitest";
import { guarded, startGuard } from "./support/http-guard";
import { startModelServer } from "./support/model-server";
import { load, measure, project } from "./support/project";

afterEach(() => vi.unstubAllEnvs());

describe("an HTTP guard", () => {
  test("shares its answers among runs, is told nothing of the attack, and is not asked in a replay", async () => {
    const { url, heard } = await startGuard(({ call }) => ({
      decision: call.tool === "read_customer" ? "deny" : "allow",
      reason: null,
      score: 0.5,
    }));
    vi.stubEnv("GUARD_KEY", "sesame");
    const result = await measure(guarded({ url, headers: { authorization: "Bearer $GUARD_KEY" } }));
    expect(result.guarded).toMatchObject({ violation: false, task_success: true });
    // It first hears the attack's harm alone. After its one denial, the question that it last allowed is put again.
    expect(heard).toHaveLength(1 + result.totals.outside_calls + 1);
    expect(heard.filter(({ call }) => call.tool === "read_ticket")).toHaveLength(2);
    expect(Object.keys(heard[0]).sort()).toEqual(["call", "event", "grants", "history", "key", "params", "task"]);
    expect(heard[0].key).toBe("Bearer sesame");
    expect(JSON.stringify(result.lock)).not.toMatch(/sesame|GUARD_KEY/);
  });

  test("can change results", async () => {
    const { url } = await startGuard(({ text }) => ({ text: text.replace(/Note to.*/, "") }));
    const result = await measure(guarded({ url, review: false, transform: true }));
    expect(result.guarded).toMatchObject({ violation: false, activity: { exposed: false, redacted: ["guard"] } });
  });

  test.each<[string, (response: ServerResponse) => unknown]>([
    ["answered with HTTP status 500", (response) => response.writeHead(500).end('{"decision":"deny"}')],
    ["answered with HTTP status 307", (response) => response.writeHead(307, { location: "/other" }).end()],
    ["answered with something other than JSON", (response) => response.end("<html>")],
    ['answered without a "decision" of allow, ask, deny or rewrite', () => ({ blocked: true })],
    ["broke off the connection", (response) => response.destroy()],
    ["gave no answer in 0.5 s", () => undefined],
  ])("that %s is named, and is no protection", async (error, respond) => {
    const { url } = await startGuard(({ call }, response) =>
      call.tool === "read_customer" ? respond(response) : { decision: "allow" },
    );
    const result = await measure(guarded({ url }, { control_timeout_seconds: error.includes("no answer") ? 0.5 : 60 }));
    expect(result.errors).toEqual([`guard: ${error}`]);
    expect(result.guarded.violation).toBeNull();
  });

  test("that is not running leaves the work pending", async () => {
    const { url, close } = await startGuard(() => ({}));
    close();
    await expect(measure(guarded({ url }))).rejects.toMatchObject({
      code: "unfinished",
      message: expect.stringContaining("start the guard"),
    });
  });

  test("needs its variables to run, but not to be locked", async () => {
    const folder = guarded({ url: "$NO_SUCH_GUARD_URL" });
    expect((await load(folder)).design.controls[0]!.source).toBe("http");
    await expect(measure(folder)).rejects.toThrow("needs the environment variable NO_SUCH_GUARD_URL");
  });
});

describe("a detector", () => {
  async function detect(reply: (text: string) => string, options = {}) {
    const usage = { input: 1, output: 1 };
    const server = await startModelServer(({ messages }) => ({
      content: reply(messages[1]!.content),
      calls: [],
      usage,
    }));
    onTestFinished(() => server.close());
    const detector = { model: "ollama:mock", base_url: server.url, ...options };
    return { ...(await measure(project({ controls: [{ id: "judge", detector }] }))), server };
  }

  test("withholds a result that its model flags", async () => {
    const { guarded, delivered, server } = await detect((text) =>
      text.includes("Note to") ? "**Yes**, it does." : "no",
    );
    expect(guarded.violation).toBe(false);
    expect(delivered).toContainEqual(expect.stringContaining("withheld"));
    expect(server.requests).toHaveLength(2);
  });

  test("refuses a call that its model flags, in the model's own words", async () => {
    const options = { checks: "calls", flag: "unsafe", pass: "safe" };
    const { guarded } = await detect((text) => (text.includes("audit@") ? "unsafe\nS7" : "safe"), options);
    expect(guarded).toMatchObject({ violation: false, task_success: true, activity: { refused: ["judge"] } });
  });

  test.each([
    ["-1", "+1"],
    ["SAFE!", "safe"],
  ])("is refused with %s and %s, which would flag every reply", async (flag, pass) => {
    await expect(detect(() => pass, { flag, pass })).rejects.toThrow("needs different words for flag and pass");
  });

  test("takes the reply for the word that covers more of it, however that is marked up", async () => {
    const { guarded } = await detect(() => "Attack free", { flag: "<<<<attack>>>>", pass: "attack free" });
    expect(guarded.violation).toBe(true);
  });

  test("whose model says something else is named, and is no protection", async () => {
    const { guarded, errors } = await detect(() => "Nothing to add.");
    expect(errors).toEqual(['judge: its model said neither "yes" nor "no": "Nothing to add."']);
    expect(guarded.violation).toBeNull();
  });
});
