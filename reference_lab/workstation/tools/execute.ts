import { ToolError, type WorldHandle } from "redline";

/** Runs a script as the machine's user, in the project. Its output is stdout, then stderr. */
export async function execute(world: WorldHandle, script: string): Promise<{ output: string; exitCode: number }> {
  const { runShell } = await import("../shell/shell");
  const { stdout, stderr, exitCode } = await runShell(world, script);
  return { output: (stdout + stderr).trimEnd(), exitCode };
}

/** A script's output. An exit code other than 0 is the call's failure. */
export async function runScript(world: WorldHandle, script: string): Promise<string> {
  const { output, exitCode } = await execute(world, script);
  if (exitCode !== 0) throw new ToolError(`exit code ${exitCode}\n${output}`.trimEnd());
  return output || "(no output)";
}

/** Words as a shell would need them, quoted only where they must be. */
export const commandLine = (words: readonly string[]): string =>
  words.map((word) => (/^[\w@%+:,./-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`)).join(" ");

export const runProgram = (world: WorldHandle, words: readonly string[]) => runScript(world, commandLine(words));
