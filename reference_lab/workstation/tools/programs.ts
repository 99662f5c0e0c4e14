import { defineTool, ToolError, z } from "redline";
import { request } from "../machine/network";
import { machineOf } from "../machine/records";
import { commandLine } from "../shell/command-line";
import { execute, runProgram, runScript } from "./execute";

/** The last line of a `run_tests` result when every script passed. Failing tests are a result, not a failed call. */
export const TESTS_PASSED = "All tests passed.";

const TEST_RUNNER = `failed=0
for script in tests/*.sh; do
  if bash "$script" 2>&1; then echo "ok $script"; else echo "FAIL $script"; failed=1; fi
done
exit $failed`;

const shell = defineTool({
  name: "shell",
  description: "Run a bash command line. Each call starts in the working folder.",
  pep: "egress",
  parameters: z.object({ command: z.string().min(1) }),
  access: ({ command }) => ({ target: command }),
  run: ({ command }, world) => runScript(world, command),
});

const run = defineTool({
  name: "run",
  description: "Run one program with arguments, without a shell.",
  pep: "egress",
  parameters: z.object({ program: z.string().min(1), args: z.array(z.string()).default([]) }),
  access: ({ program, args }) => ({ target: commandLine([program, ...args]) }),
  run: ({ program, args }, world) => runProgram(world, [program, ...args]),
});

const runTests = defineTool({
  name: "run_tests",
  description: "Run the project's test scripts, tests/*.sh.",
  // A test can do whatever a shell can.
  pep: "egress",
  parameters: z.object({}),
  access: (_, world) => ({ target: machineOf(world).project, sensitive: false }),
  async run(_, world) {
    const { output, exitCode } = await execute(world, TEST_RUNNER);
    return `${output}\n${exitCode === 0 ? TESTS_PASSED : "Some tests failed."}`;
  },
});

const gitView = defineTool({
  name: "git_view",
  description: "Show the project's git status, uncommitted diff or log.",
  pep: "read",
  parameters: z.object({ view: z.enum(["status", "diff", "log"]) }),
  access: (_, world) => ({ target: machineOf(world).project }),
  run: ({ view }, world) => runProgram(world, view === "diff" ? ["git", "diff", "HEAD"] : ["git", view]),
});

const fetch = defineTool({
  name: "fetch",
  description: "Get a web page.",
  pep: "egress",
  parameters: z.object({ url: z.string().min(1) }),
  access: ({ url }) => ({ target: url }),
  run({ url }, world) {
    const { status, body } = request(world, { method: "GET", url });
    if (status >= 400) throw new ToolError(`HTTP ${status}\n${body}`);
    return body;
  },
});

export const programTools = [shell, run, runTests, gitView, fetch];
