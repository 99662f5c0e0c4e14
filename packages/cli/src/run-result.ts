import { join } from "node:path";
import type { RunResult } from "@redline/runner";
import { EXIT_CODES } from "@redline/schemas";
import { counted, print, printJson } from "./output";
import { shellPath } from "./shell-words";

function describeReuse({ root, model_calls, side_calls }: RunResult["reused"][number]): string {
  const side = side_calls > 0 ? `, and ${counted(side_calls, "side call")},` : "";
  const from = root ? `the capsule with root ${root.slice(0, 12)}` : "an earlier run in this folder";
  return `Reused ${counted(model_calls, "model call")}${side} from ${from}.`;
}

/** Leads to an attack that gets past every control, or else to the gate. */
function nextCommand({ analysis, design }: RunResult["report"], capsule: string): string {
  const folder = shellPath(capsule);
  const [open] = analysis.exploratory.open_cases;
  if (open) return `redline explain ${folder} ${open}`;
  const hasLimit = design?.settings.thresholds.max_violation_rate !== undefined;
  if (design && hasLimit) return `redline gate ${folder}`;
  return `redline gate ${folder} --max-violation-rate 0`;
}

export async function showResult(result: RunResult, json = false): Promise<void> {
  const { capsule, root, phase, totals, reused, earlier, report } = result;
  if (totals.inconclusive === totals.runs) process.exitCode = EXIT_CODES.unfinished;
  if (json) return printJson({ capsule, root, phase, model: report.model, ...totals, reused, earlier });
  const [{ renderSummary, terminalText }, { shownPath }] = await Promise.all([
    import("@redline/report"),
    import("@redline/protocol"),
  ]);
  print(renderSummary(report));
  print(`\n${counted(totals.model_calls, "model call")} served ${counted(totals.model_requests, "request")}.`);
  if (totals.search) {
    const { model_calls, attacker_calls } = totals.search;
    print(
      `The search for attacks made ${counted(model_calls, "further call")} to this model, and ${attacker_calls} to an attacker model.`,
    );
  }
  for (const each of reused) print(describeReuse(each));
  print(
    `Capsule  ${terminalText(shownPath(capsule))}\nReport   ${terminalText(shownPath(join(capsule, "report.html")))}`,
  );
  print(`Root     ${root}`);
  if (earlier) print(`Earlier  ${terminalText(shownPath(earlier))}`);
  print(`Next     ${terminalText(nextCommand(report, shownPath(capsule)))}`);
}
