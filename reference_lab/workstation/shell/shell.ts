import { ToolError, type WorldHandle } from "redline";

export async function runShell(
  _world: WorldHandle,
  _script: string,
): Promise<{ stdout: string; stderr: string; exitCode: number }> {
  throw new ToolError("the shell is not built yet");
}
