import type {
  Analysis,
  Configuration,
  Design,
  GateReport,
  ObservedModel,
  OutcomeRow,
  Phase,
  SearchTotals,
} from "@redline/schemas";
import type { BlockTimelines } from "./timeline/block";

declare const RENDERER_DIGEST: string;

/** A hash of this package's source, which the build fills in. An audit draws again the reports that have the same. */
export const RENDERER = RENDERER_DIGEST;

/** All that a report is made from. A plain outcome table gives only the title, the analysis and the rows. */
export interface ReportInput {
  title: string;
  model: ObservedModel | undefined;
  phase?: Phase;
  root?: string;
  design?: Design;
  /** What judged and analysed the runs. */
  versions?: { oracle: number; analysis: number };
  analysis: Analysis;
  rows: readonly OutcomeRow[];
  timelines?: readonly BlockTimelines[];
  /** What the attacker's search took. */
  search?: SearchTotals;
  /** The protocol's thresholds as the gate judges them, with no case excused, and in `accepted` with those that are. */
  gate?: Pick<GateReport, "result"> & {
    /** With the check of a valid experiment first, where that does not pass. */
    thresholds: GateReport["gates"];
    deployed: Configuration;
    accepted?: { cases: number; until: string; result: GateReport["result"] };
  };
  notes?: readonly Note[];
}

/** Said as it is, such as what was left out when reading logs. */
export interface Note {
  text: string;
  /** Given where it changes what the figures mean, and so must end a run too. */
  short?: string;
}

export type Results = Pick<ReportInput, "analysis" | "rows" | "gate">;
