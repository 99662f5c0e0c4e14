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

/** Text from a file, cut short and quoted for a message. */
export const quote = (text: string): string => JSON.stringify(text.length > 80 ? `${text.slice(0, 80)}…` : text);

export function quoteSome(texts: readonly string[]): string {
  const shown = texts.slice(0, 12).map(quote).join(", ");
  return texts.length > 12 ? `${shown} and ${texts.length - 12} more` : shown;
}
