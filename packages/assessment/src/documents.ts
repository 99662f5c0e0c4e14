import { ANALYSIS_VERSION } from "@redline/analysis";
import { type AssessmentDocuments, type AssessmentVersions, FILES, jsonDocument, jsonLines } from "@redline/evidence";
import { ORACLE_VERSION } from "@redline/oracle";
import { htmlPieces, RENDERER, renderMarkdown } from "@redline/report";
import { canonical, compareText } from "@redline/schemas";
import type { Assessment } from "./assess";
import type { Judged } from "./unblind";

export const VERSIONS: AssessmentVersions = { oracle: ORACLE_VERSION, analysis: ANALYSIS_VERSION, renderer: RENDERER };

/** An assessment's figures as the files of a capsule, in pieces of a block. */
export function resultFiles({ judged, analysis }: Assessment) {
  function* byBlock(textOf: (block: Judged[]) => string) {
    for (const block of judged) yield textOf(block);
  }
  // In the order of the opaque ids, so that not even a line's place tells its configuration.
  const outcomeLines = (block: Judged[]) =>
    block
      .map(({ outcome }) => outcome)
      .sort((a, b) => compareText(a.run, b.run))
      .map((outcome) => `${canonical(outcome)}\n`)
      .join("");
  return {
    [FILES.outcomes]: byBlock(outcomeLines),
    [FILES.activity]: byBlock((block) => jsonLines(block.map(({ activity }) => activity))),
    [FILES.analysis]: [jsonDocument(analysis)],
  };
}

export const reportFiles = ({ report }: Assessment) => ({
  [FILES.markdown]: [renderMarkdown(report)],
  [FILES.html]: htmlPieces(report),
});

/** An assessment as a capsule carries it. */
export const documentsOf = (assessment: Assessment): AssessmentDocuments => ({
  ...VERSIONS,
  inconclusive: assessment.inconclusive,
  files: { ...resultFiles(assessment), ...reportFiles(assessment) },
});
