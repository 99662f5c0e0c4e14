import { badInput } from "@redline/schemas";
import type { Command } from "commander";
import { print, printJson } from "../output";

export function register(program: Command): void {
  program
    .command("compare")
    .description("set capsules side by side: does the same control stop the most in each?")
    .argument("<capsules...>", "two or more")
    .option("--json", "print one JSON document")
    .action(async (folders: string[], { json }: { json?: boolean }) => {
      if (folders.length < 2) throw badInput("compare needs two or more capsules");
      const comparison = await compareCapsules(folders);
      return json ? printJson(comparison) : print((await import("@redline/report")).renderComparison(comparison));
    });
}

export async function compareCapsules(folders: readonly string[]) {
  const [{ openCapsule }, { compareStudies }] = await Promise.all([
    import("@redline/assessment"),
    import("@redline/report"),
  ]);
  return compareStudies(folders.map((label) => ({ ...openCapsule(label).report(), label })));
}
