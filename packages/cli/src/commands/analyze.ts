import { EXIT_CODES } from "@redline/schemas";
import { type Command, InvalidArgumentError } from "commander";
import type { AnalyzeFlags } from "../analysis-source";
import { idList, rate } from "../flags";
import { note, print, printJson } from "../output";

export function register(program: Command): void {
  program
    .command("analyze")
    .description("say what each control is worth, from a capsule or from another tool's results")
    .argument("<source>", "an outcome table (CSV or JSON Lines), a capsule, or a folder of AgentDojo logs")
    .option("--out <dir>", "write analysis.json, report.md and report.html there")
    .option("--model <name>", "the model to analyse, where the data holds several")
    .option("--attack <name>", "the AgentDojo attack to analyse (default: the one that most pipelines have)")
    .option("--defence <names>", "endings of AgentDojo pipeline names that are your own defences", idList)
    .option("--alpha <x>", "the family-wise error rate (default: 0.05)", shareUpTo(0.5))
    .option(
      "--margin <x>",
      "the most harm that advice to remove a control may risk, among cases that some attack wins (default: 0.1)",
      shareUpTo(1),
    )
    .option("--json", "print the analysis as JSON")
    .action(analyze);
}

const shareUpTo = (most: number) => (text: string) => {
  const value = rate(text);
  if (value === 0 || value > most) throw new InvalidArgumentError(`It must be above 0 and at most ${most}.`);
  return value;
};

async function analyze(source: string, flags: AnalyzeFlags & { out?: string; json?: boolean }): Promise<void> {
  const { analyzeSource } = await import("../analysis-source");
  const { checkReportFolder, writeReports } = await import("../report-folder");
  if (flags.out !== undefined) checkReportFolder(flags.out, source);

  const report = await analyzeSource(source, flags);
  if (flags.out !== undefined) note(`Wrote ${(await writeReports(flags.out, report)).join(", ")}`);
  if (flags.json) {
    for (const { text } of report.notes ?? []) note(text);
    printJson(report.analysis);
  } else {
    const { renderTerminal } = await import("@redline/report");
    print(renderTerminal(report));
  }
  const isKnown = (value: boolean | null | undefined) => typeof value === "boolean";
  if (!report.rows.some((row) => isKnown(row.violation) || isKnown(row.task_success))) {
    note(`${source}  has no conclusive run, so it shows nothing about any control`);
    process.exitCode = EXIT_CODES.unfinished;
  }
}
