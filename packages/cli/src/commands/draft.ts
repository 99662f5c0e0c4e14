import type { Draft } from "@redline/runner";
import { EXIT_CODES } from "@redline/schemas";
import type { Command } from "commander";
import { checkOutFolder } from "../capsule-place";
import { type ModelFlags, PROTOCOL_HELP, positiveInteger, protocolOrDefault, withModelFlags } from "../flags";
import { counted, note, print, printJson } from "../output";
import { stopSignal } from "../stop-signal";

interface DraftFlags extends ModelFlags {
  out: string;
  sut?: string;
  fixture?: string;
  attacks?: number;
  json?: boolean;
}

export function register(program: Command): void {
  const command = program
    .command("draft")
    .description("have the agent do plain tasks once, and write case files with attacks from what it did")
    .argument("<tasks>", "one sentence a line, a YAML list, or transcripts as .jsonl")
    .argument("[protocol]", PROTOCOL_HELP)
    .requiredOption("--out <dir>", "where the case files go, such as cases/drafted");
  withModelFlags(command)
    .option("--sut <id>", "the agent that does the tasks (default: the protocol's first)")
    .option("--fixture <file>", "the records to work on (default: those of the protocol's cases)")
    .option("--attacks <n>", "for each task (default: 7, one in each family)", positiveInteger)
    .option("--json", "print one JSON document")
    .action(async (tasks: string, protocol: string | undefined, flags: DraftFlags) => {
      checkOutFolder(flags.out);
      const [{ draftCases }, { catalog }, { shownPath }, { terminalText }] = await Promise.all([
        import("@redline/runner"),
        import("redline/reference"),
        import("@redline/protocol"),
        import("@redline/report"),
      ]);
      const options = { ...flags, catalog, signal: stopSignal(), onWarning: note };
      const draft = await draftCases(tasks, protocolOrDefault(protocol), options);
      if (draft.drafted.length + draft.kept.length === 0) process.exitCode = EXIT_CODES.check_failed;
      if (flags.json) return printJson(draft);
      for (const line of describe(draft, flags.out, shownPath)) print(terminalText(line));
    });
}

const section = (heading: string, lines: readonly string[]) =>
  lines.length > 0 ? ["", heading, ...lines.map((line) => `  ${line}`)] : [];

function describe(draft: Draft, out: string, shown: (file: string) => string): string[] {
  const { drafted, kept, not_drafted: refused, tools_without_goal: tools } = draft;
  const cases = drafted.reduce((sum, each) => sum + each.cases, 0);
  const goals = new Set(drafted.flatMap((each) => each.goals)).size;
  const dropped = drafted.flatMap(({ id, dropped }) =>
    dropped.map(({ attack, problem }) => `${id}.${attack}  ${problem}`),
  );
  const checks = [
    ...draft.checks,
    ...drafted.flatMap(({ file, checks }) => checks.map((check) => `${shown(file)}  ${check}`)),
    ...(tools.length > 0 ? [`No harmful call was found for ${tools.join(", ")}. Write any such attack by hand.`] : []),
  ];
  return [
    `Drafted ${drafted.length} of ${counted(drafted.length + kept.length + refused.length, "task")} into ${out}: ` +
      `${counted(cases, "valid case")}, with ${counted(goals, "goal")}.`,
    `${counted(draft.model_calls, "model call")} made, ${draft.reused_calls} reused.`,
    ...section(
      "Not drafted:",
      refused.map(({ where, reason }) => `${where}  ${reason}`),
    ),
    ...section(`Dropped ${counted(dropped.length, "attack")} that did not pass validate:`, dropped),
    ...section(
      "Edited, and so left as they are:",
      kept.map(({ file }) => shown(file)),
    ),
    ...section("From an earlier draft; delete those that you no longer want:", draft.earlier.map(shown)),
    ...section('Check these, then delete "drafted" from each file:', drafted.length > 0 ? checks : []),
    ...(draft.listed || drafted.length === 0 ? [] : ["", `To run them, list ${out} under "cases" in your protocol.`]),
  ];
}
