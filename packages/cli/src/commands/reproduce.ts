import type { Capsule } from "@redline/assessment";
import { badInput, configurationName, EXIT_CODES, RELEASE } from "@redline/schemas";
import type { Command } from "commander";
import { type ModelFlags, OUT_ROOT, withModelFlags } from "../flags";
import { counted, print, printJson } from "../output";
import { outFolder, runWithProgressBar } from "../running";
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
      const { openCapsule } = await import("@redline/assessment");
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
  const { difference, made_by } = result;
  if (difference) process.exitCode = made_by ? EXIT_CODES.unfinished : EXIT_CODES.check_failed;
  if (json) return printJson(result);
  if (!difference)
    return print(
      `Reproduced: ${counted(result.runs, "run")} repeat the evidence under the recorded root\n${result.root}`,
    );
  print(`NOT reproduced.\nRecorded root  ${result.recorded_root}`);
  const { assignment, where, recorded, replayed } = difference;
  const run = [assignment.case, assignment.twin, assignment.sut, configurationName(assignment.controls)].join(", ");
  print(terminalText(`The first difference is in run ${assignment.run} (${run}), at ${where}:`));
  print(`  recorded  ${terminalText(recorded)}\n  replayed  ${terminalText(replayed)}`);
  if (!made_by) return;
  const changes = made_by.changes.map((change) => `; ${change}`).join("");
  print(terminalText(`The capsule says that Redline ${made_by.release} sealed it. This is ${RELEASE}${changes}.`));
  print(terminalText(`Use Redline ${made_by.release} to tell a change in Redline from a change to the capsule.`));
}

async function rerun(capsule: Capsule, folder: string, flags: Flags): Promise<void> {
  const [{ experimentFromCapsule }, { shownPath }, { catalog }] = await Promise.all([
    import("@redline/runner"),
    import("@redline/protocol"),
    import("redline/reference"),
  ]);
  const experiment = await experimentFromCapsule(capsule, { catalog, project: flags.project });
  const out = outFolder(experiment, flags, "-reproduced");
  const result = await runWithProgressBar(experiment, { ...flags, out, reuse: false });
  if (result.totals.inconclusive === result.totals.runs) process.exitCode = EXIT_CODES.unfinished;
  const comparison = await compareCapsules([folder, shownPath(result.capsule)]);
  if (flags.json) return printJson({ capsule: result.capsule, root: result.root, comparison });
  print((await import("@redline/report")).renderComparison(comparison));
}
