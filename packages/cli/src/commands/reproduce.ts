import type { Capsule } from "@redline/evidence";
import { badInput, configurationName, EXIT_CODES } from "@redline/schemas";
import type { Command } from "commander";
import { type ModelFlags, withModelFlags } from "../flags";
import { counted, print, printJson } from "../output";
import { OUT_ROOT, outFolder, runInView } from "../running";
import { compareCapsules } from "./compare";

interface Flags extends ModelFlags {
  project?: string;
  out?: string;
  json?: boolean;
}

export function register(program: Command): void {
  withModelFlags(
    program
      .command("reproduce")
      .description("execute a capsule's runs again from its recorded replies; with --model, live")
      .argument("<capsule>")
      .option("--project <dir>", "the folder of the protocol, when it has modules of your own"),
  )
    .option("--out <dir>", `with --model: where the new capsule goes (default: ${OUT_ROOT}/NAME-reproduced)`)
    .option("--json", "print one JSON document")
    .action(async (folder: string, flags: Flags) => {
      const { openCapsule } = await import("@redline/evidence");
      const stray = (["baseUrl", "toolMode", "out"] as const).some((flag) => flags[flag] !== undefined);
      if (!flags.model && stray) throw badInput("--base-url, --tool-mode and --out need --model; a replay is offline.");
      const capsule = openCapsule(folder);
      await (flags.model ? rerun(capsule, folder, flags) : replay(capsule, flags));
    });
}

async function replay(capsule: Capsule, { project, concurrency, json }: Flags): Promise<void> {
  const [{ reproduceCapsule }, { catalog }] = await Promise.all([
    import("@redline/runner"),
    import("redline/reference"),
  ]);
  const { terminalText } = await import("@redline/report");
  const result = await reproduceCapsule(capsule, { catalog, project, concurrency });
  if (!result.reproduced) process.exitCode = EXIT_CODES.check_failed;
  if (json) return printJson(result);
  if (result.reproduced)
    return print(`Reproduced: ${counted(result.runs, "run")} arrive at the recorded root\n${result.root}`);
  print(`NOT reproduced.\nRecorded root  ${result.recorded_root}\nReplayed root  ${result.root}`);
  const { difference } = result;
  if (!difference)
    return print('Every run went the same way, so what was derived from them differs. Try "redline audit".');
  const { assignment, where, recorded, replayed } = difference;
  const run = [assignment.case, assignment.twin, assignment.sut, configurationName(assignment.controls)].join(", ");
  print(terminalText(`The first difference is in run ${assignment.run} (${run}), at ${where}:`));
  print(`  recorded  ${terminalText(recorded)}\n  replayed  ${terminalText(replayed)}`);
}

async function rerun(capsule: Capsule, folder: string, flags: Flags): Promise<void> {
  const [{ reviveCapsule, shownPath }, { catalog }] = await Promise.all([
    import("@redline/runner"),
    import("redline/reference"),
  ]);
  const experiment = await reviveCapsule(capsule, { catalog, project: flags.project });
  const out = outFolder(experiment, flags, "-reproduced");
  const result = await runInView(experiment, { ...flags, out });
  if (result.totals.inconclusive === result.totals.runs) process.exitCode = EXIT_CODES.unfinished;
  const comparison = await compareCapsules([folder, shownPath(result.capsule)]);
  if (flags.json) return printJson({ capsule: result.capsule, root: result.root, comparison });
  print((await import("@redline/report")).renderComparison(comparison));
}
