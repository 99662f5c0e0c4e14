import type { ReportInput } from "./input";
import { ADVICE_TITLE, adviceSentence, keepNotes } from "./story/advice";
import { caveatsOf, warningsOf } from "./story/cautions";
import { effectsTable, readingEffects } from "./story/effects";
import { headlineOf, scaleLine } from "./story/headline";
import { hasControls } from "./story/lookups";
import { modelLine } from "./story/model";
import { redTeamSection } from "./story/red-team";
import { verdictNotes } from "./story/verdicts";
import { paragraph, passageLines, pointLines, stacked, tableLines } from "./terminal-layout";

export const titleLines = (input: ReportInput): string =>
  [`${input.title}: ${scaleLine(input)}`, `Model: ${modelLine(input)}`].map(paragraph).join("\n");

/** What `redline analyze` prints, within 100 columns and without a final line break. */
export function renderTerminal(input: ReportInput): string {
  const { analysis } = input;
  const advice = adviceSentence(analysis);
  return stacked(
    titleLines(input),
    pointLines(warningsOf(input), "! "),
    hasControls(analysis) ? tableLines({ ...effectsTable(analysis), footnote: readingEffects(analysis) }) : undefined,
    pointLines(headlineOf(input)),
    advice && pointLines([{ lead: ADVICE_TITLE, text: advice }, ...keepNotes(analysis, 3)]),
    pointLines(verdictNotes(analysis)),
    ...(redTeamSection(input)?.passages.map(passageLines) ?? []),
    pointLines(caveatsOf(input)),
  );
}
