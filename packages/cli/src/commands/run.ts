import type { Command } from "commander";
import { type RunFlags, withRunFlags } from "../flags";
import { showResult } from "../run-result";
import { loadFromFlags, markingOutdatedOnFailure, outFolder, runWithProgressBar } from "../running";

export function register(program: Command): void {
  withRunFlags(program.command("run").description("run an experiment, or resume it, and seal its capsule"))
    .option("--dry-run", "print the runs and an estimate of the model calls and tokens, and run nothing")
    .action(async (protocol: string | undefined, flags: RunFlags & { dryRun?: boolean }) => {
      if (flags.dryRun) return (await import("../dry-run")).dryRun(await loadFromFlags(protocol, flags), flags);
      return markingOutdatedOnFailure(protocol, flags, async () => {
        const experiment = await loadFromFlags(protocol, flags);
        const out = outFolder(experiment, flags);
        await showResult(await runWithProgressBar(experiment, { ...flags, out }), flags.json);
      });
    });
}
