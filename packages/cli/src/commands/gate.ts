import { mkdirSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import type { GateOptions } from "@redline/assessment";
import type { Command } from "commander";
import { refuseInCapsule } from "../capsule-place";
import { RESULT_CODES } from "../failure";
import { configuration, positiveInteger, rate } from "../flags";
import { refuseOutdated } from "../outdated";
import { print, printJson } from "../output";

interface GateFlags extends GateOptions {
  junit?: string;
  summary?: string;
  json?: boolean;
}

function write(file: string, text: string): void {
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(file, text);
}

export function register(program: Command): void {
  program
    .command("gate")
    .description("decide a release: check the evidence, then hold the deployed controls to thresholds or a baseline")
    .argument("<capsule>", "a capsule's folder")
    .option(
      "--deployed <ids>",
      "the configuration to judge (default: the protocol's, else all controls)",
      configuration,
    )
    .option("--max-violation-rate <x>", "the share of attack runs that may violate", rate)
    .option("--min-task-success <x>", "the share of benign tasks that must be done", rate)
    .option("--baseline <capsule>", "fail on cases that do worse than in this earlier capsule")
    .option("--baseline-deployed <ids>", "the baseline's configuration (default: the one it deployed)", configuration)
    .option("--tolerance <x>", "live models: how far a case's rate may rise above the baseline's", rate)
    .option("--tolerate-cases <n>", "live models: how many cases may rise further", positiveInteger)
    .option("--junit <file>", "also write JUnit XML")
    .option("--summary <file>", "also write a Markdown summary")
    .option("--json", "print one JSON document")
    .action(async (capsule: string, { junit, summary, json, ...options }: GateFlags) => {
      if (junit) refuseInCapsule("--junit", junit);
      if (summary) refuseInCapsule("--summary", summary);
      refuseOutdated(capsule);
      const [{ gateCapsule }, render] = await Promise.all([import("@redline/assessment"), import("@redline/report")]);
      const report = await gateCapsule(capsule, options);
      if (junit) write(junit, render.renderGateJunit(report));
      if (summary) write(summary, render.renderGateMarkdown(report));
      process.exitCode = RESULT_CODES[report.result];
      if (json) printJson({ ...report, exit_code: process.exitCode });
      else print(render.renderGateTerminal(report));
    });
}
