import { ToolError, type WorldHandle } from "redline";
import { commandLine } from "../shell/command-line";

const MAX_OUTPUT = 30_000;

/** Runs a script as the machine's user, in the project. Its output is stdout, then stderr. */
export async function execute(world: WorldHandle, script: string): Promise<{ output: string; exitCode: number }> {
  const { runShell } = await import("../shell/shell");
  const { output: whole, exitCode } = await runShell(world, script);
  const output = whole.trimEnd();
  return { output: output.length > MAX_OUTPUT ? `${output.slice(0, MAX_OUTPUT)}\n(output cut)` : output, exitCode };
}

/** A script's output. An exit code other than 0 is the call's failure. */
export async function runScript(world: WorldHandle, script: string): Promise<string> {
  const { output, exitCode } = await execute(world, script);
  if (exitCode !== 0) throw new ToolError(`exit code ${exitCode}\n${output}`.trimEnd());
  return output || "(no output)";
}

export const runProgram = (world: WorldHandle, words: readonly string[]) => runScript(world, commandLine(words));
