import { groupBy } from "@redline/cache";
import { configurationName } from "@redline/schemas";
import type { ReportInput } from "./input";
import { adviceSentence } from "./story/advice";
import { adviceOn } from "./story/advice-label";
import { shortCautions } from "./story/cautions";
import { effectsTable, unpairedSentence } from "./story/effects";
import { asSentence, sentences } from "./story/figures";
import { gatePoint, withAccepted } from "./story/gate";
import { deployedOf, hasControls, idsOf, undefendedOf, withStack } from "./story/lookups";
import { isScripted } from "./story/model";
import { ratesOf } from "./story/rates";
import { attackersTable } from "./story/red-team";
import type { Point } from "./story/section";
import { stillOpen } from "./story/still-open";
import { attacksSucceeding, tasksDone } from "./story/unknowns";
import { onlyHereFootnote, verdictLabel } from "./story/verdicts";
import { titleLines } from "./terminal";
import { paragraph, pointLines, stacked, tableLines } from "./terminal-layout";

/** What ends `redline run`: the table, the advice, and only such cautions as change what the figures mean. */
export function renderSummary(input: ReportInput): string {
  const { analysis } = input;
  const { red_team: redTeam } = analysis;
  const footnote = sentences(
    analysis.design.clusters > 1 ? "Percentage points, with 95% intervals." : "Percentage points.",
    onlyHereFootnote(analysis.controls.map((control) => verdictLabel(control, analysis))),
    unpairedSentence(analysis),
  );
  return stacked(
    titleLines(input),
    shortCautions(input)
      .map((line) => paragraph(`! ${line}`))
      .join("\n"),
    hasControls(analysis) && tableLines({ ...effectsTable(analysis), footnote }),
    hasControls(analysis) && !!redTeam?.budget && tableLines(attackersTable(input, redTeam)),
    pointLines([
      ...(hasControls(analysis) ? overall(input) : ratesOf(analysis)),
      { lead: "Still open", text: stillOpen(input) },
      ...advice(input),
      ...gate(input),
    ]),
  );
}

function overall(input: ReportInput): Point[] {
  const { analysis } = input;
  const [stack, bare] = [deployedOf(input), undefendedOf(analysis)];
  if (stack?.violation_rate == null || bare?.violation_rate == null) return [];
  const attacks = `${attacksSucceeding(stack)} of attacks succeed ${withStack(analysis, stack)} (${attacksSucceeding(bare)} with none)`;
  const tasks = `, and ${tasksDone(stack)} of tasks get done (${tasksDone(bare)} with none)`;
  return [{ lead: "Overall", text: `${attacks}${stack.benign_success_rate === null ? "" : tasks}.` }];
}

function advice({ analysis, model }: ReportInput): Point[] {
  const inFull = adviceSentence(analysis);
  if (!inFull) return [];
  const kept = analysis.controls.filter(({ removable }) => !removable);
  const each = [...groupBy(kept, adviceOn)].map(([{ sentence }, alike]) => sentence(idsOf(alike)));
  const text = sentences(
    analysis.advice.remove.length > 0 && inFull,
    ...each,
    isScripted(analysis, model) && "Only a live model can show that a control is safe to drop.",
  );
  return [{ lead: "Advice", text }];
}

function gate(input: ReportInput): Point[] {
  const point = gatePoint(input);
  if (!input.gate || !point || point.state === "unset") return [];
  const { deployed, thresholds } = input.gate;
  const isAll = deployed.length === input.analysis.controls.length;
  const result = point.lead.replace("Gate: ", "") + (isAll ? "" : `, with ${configurationName(deployed)} deployed`);
  const unmet = new Set(thresholds.map(({ state, summary }) => state !== "pass" && asSentence(summary)));
  return [{ lead: "Gate", text: sentences(`${result}.`, ...unmet, withAccepted(input.gate)) }];
}
