import { afterEach, expect, test, vi } from "vitest";
import { recordedFailure } from "./failure-text";

afterEach(() => vi.unstubAllEnvs());

test("a failure holds the agent's standard error, without this machine's folders, endpoints or keys", () => {
  vi.stubEnv("DESK_API_KEY", "dk-81f3a9c2e7b64d05");
  const words = [
    'File "/srv/desk/.venv/lib/agents/run.py", line 9',
    "file:///srv/desk/agent.mjs:4",
    `POST http://127.0.0.1:4711/mcp/${"a1".repeat(24)} failed with dk-81f3a9c2e7b64d05`,
  ];
  expect(recordedFailure("it exited", words.join("\n")).split(/\n\s*/)).toEqual([
    "it exited. It wrote:",
    'File "run.py", line 9',
    "agent.mjs:4",
    "POST [endpoint] failed with [redacted]",
  ]);
  expect(recordedFailure("it exited", "")).toBe("it exited");
});
