import type { Analysis, Design, ModelIdentity, OutcomeRow, Phase } from "@redline/schemas";
import type { BlockTimelines } from "./timeline/block";

/** Raised with any change to the bytes of report.md or report.html, which an audit renders again. */
export const REPORT_VERSION = 1;

/** All that a report is made from. A plain outcome table gives only the title, the analysis and the rows. */
export interface ReportInput {
  title: string;
  model: ModelIdentity | undefined;
  phase?: Phase;
  root?: string;
  design?: Design;
  analysis: Analysis;
  rows: readonly OutcomeRow[];
  timelines?: readonly BlockTimelines[];
  /** Said as they are, such as what was left out when reading logs. */
  notes?: readonly string[];
}

export type Results = Pick<ReportInput, "analysis" | "rows">;
