import type { OutcomeRow } from "@redline/schemas";

/** What a table says about its model besides the outcomes. */
export interface ModelFacts {
  model?: string;
  scripted?: boolean;
  /** Controls that work by persuading the model. */
  persuasive?: readonly string[];
}

/** One model's runs, read from outside Redline. */
export interface OutcomeTable extends ModelFacts {
  rows: OutcomeRow[];
  /** What was left out, in sentences for the report. */
  notes: string[];
}

/** The `sut` and `replicate` of a table that names none. */
export const ONLY_SUT = "agent";
export const ONLY_REPLICATE = "1";
