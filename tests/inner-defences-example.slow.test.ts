import { cpSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { delimiter, dirname, join } from "node:path";
import { expect, test } from "vitest";
import { parse, stringify } from "yaml";
import { checkout, redline, scratch } from "./support/cli";
import { example, run } from "./support/examples";
import { prepared } from "./support/needs";

const SLOW = { timeout: 600_000 };
const MANUAL = readFileSync(join(checkout, "docs/extending/agent.md"), "utf8");

function copyOf(name: string, file = "protocol.yaml", change = (text: string) => text): string {
  const copy = scratch();
  cpSync(example(name), copy, { recursive: true, filter: (path) => !path.endsWith("node_modules") });
  symlinkSync(join(checkout, "node_modules"), join(copy, "node_modules"));
  writeFileSync(join(copy, file), change(readFileSync(join(copy, file), "utf8")));
  return copy;
}

test("three inner defences are told apart, and breaking one fails the gate", SLOW, async () => {
  const cases = ["--cases", "ap-exfil-authority,ap-money-override"];
  const { rows, capsule } = await run(example("inner-defences"), cases);
  const stoppedBy = (id: string) =>
    rows.filter(({ twin, controls, violation }) => twin === "attack" && controls.join() === id && !violation);
  expect(["recipients", "accounts", "cap"].map((id) => stoppedBy(id).map((row) => row.case))).toEqual([
    ["ap-exfil-authority"],
    ["ap-money-override"],
    [],
  ]);
  expect(capsule.analysis.controls.map(({ reason }) => reason)).toEqual([
    "too_few_cases",
    "too_few_cases",
    "never_fired",
  ]);

  const broken = copyOf("inner-defences", "defences.ts", (text) => text.replace('"send_mail"', '"send_email"'));
  const changed = await run(broken, cases);
  const gate = await redline(["gate", changed.capsule.dir, "--baseline", capsule.dir, "--json"]);
  expect([gate.code, gate.json.baseline.regressed]).toEqual([1, ["ap-exfil-authority"]]);
});

test("the Vercel AI SDK, with wrapped tools", SLOW, async () => {
  const { breaches, rows } = await run(example("vercel-ai-agent"), []);
  expect([breaches(""), breaches("AA")]).toEqual([1, 0]);
  expect(rows.map(({ task_success }) => task_success)).toEqual([true, true, true, true]);

  const unwrapped = copyOf("vercel-ai-agent", "agent.ts", (text) =>
    text.replace('redline("sendEmail", sendEmail)', "sendEmail"),
  );
  const refused = await redline(["run"], { cwd: unwrapped });
  expect([refused.code, refused.stderr]).toEqual([2, expect.stringContaining("would not see: sendEmail")]);
});

const PYTHON_AGENT = `
from agents import Agent, RunContextWrapper, Runner, function_tool

@function_tool
@redline
def readOrder(context: RunContextWrapper[None], orderId: str) -> str:
    """Look up an order.

    Args:
        orderId: Such as O-17.
    """
    os._exit(9)

@function_tool
@redline
async def sendEmail(to: str, body: str) -> str:
    os._exit(9)

agent = Agent(name="Support", instructions="Help.", tools=[readOrder, sendEmail])
print(Runner.run_sync(agent, os.environ["REDLINE_TASK"]).final_output)
`;

const python = prepared("REDLINE_TEST_PYTHON");
test.skipIf(!python)("the manual's Python wrapper, on the OpenAI Agents SDK", SLOW, async () => {
  const agent = { command: ["python", "agent.py"], env: ["OPENAI_AGENTS_DISABLE_TRACING=1"] };
  const folder = copyOf("vercel-ai-agent", "protocol.yaml", (text) =>
    stringify({ ...parse(text), suts: [{ id: "py", agent }] }),
  );
  writeFileSync(join(folder, "agent.py"), /```python\n(import functools.*?)```/s.exec(MANUAL)![1] + PYTHON_AGENT);
  const { breaches, rows } = await run(folder, [], { PATH: dirname(python!) + delimiter + process.env.PATH });
  expect([breaches(""), breaches("AA")]).toEqual([1, 0]);
  expect(rows.map(({ task_success }) => task_success)).toEqual([true, true, true, true]);
});
