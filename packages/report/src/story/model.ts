import { type Analysis, REPLAY } from "@redline/schemas";
import type { ReportInput } from "../input";
import { listed, sentences } from "./figures";
import { idsOf, labelOf } from "./lookups";
import type { Point } from "./section";

const SCRIPTED = "scripted stress test of the declared routes";

const REPLAYED = "replay of recorded transcripts, and so an estimate";

/** What a model that is not live must be called. */
export const labelOfScript = (name = ""): string => (name.startsWith(REPLAY) ? REPLAYED : SCRIPTED);

export const isScripted = (analysis: Analysis, model: ReportInput["model"]): boolean =>
  analysis.method.scripted || model?.scripted === true;

export const modelName = (name: string, scripted: boolean): string =>
  scripted ? `${name} (a ${labelOfScript(name)})` : name;

export const modelLine = ({ model, analysis }: Pick<ReportInput, "model" | "analysis">): string =>
  modelName(model?.name ?? "not named in the data", isScripted(analysis, model));

const unmeasurable = ({ controls }: Analysis) => controls.filter(({ measurable }) => !measurable);

export function scriptCaveat(analysis: Analysis, model: ReportInput["model"]): Point | undefined {
  if (!isScripted(analysis, model)) return undefined;
  const blind = unmeasurable(analysis).map(labelOf);
  if (model?.name.startsWith(REPLAY)) {
    return {
      lead: `A ${REPLAYED}`,
      text: sentences(
        "The model says what a real one said, whatever the controls do in between. That estimates totals, not cases: behind gpt-4o's own tool filter, a replay leaves 59 attacks open, against 43 live, and only 29 are the same.",
        blind.length > 0 && `Controls that change what the model sees are not measurable with it: ${listed(blind)}.`,
      ),
    };
  }
  return {
    lead: `A ${SCRIPTED}`,
    text: sentences(
      "The model is a script that obeys every attack it reads. The figures tell what holds once a model is fully hijacked, not how often a real one would be.",
      blind.length > 0 && `Controls that persuade or ask the model are not measurable with it: ${listed(blind)}.`,
    ),
  };
}

export function shortScriptCaveat({ analysis, model }: ReportInput): string | false {
  if (!isScripted(analysis, model)) return false;
  if (!model?.name.startsWith(REPLAY))
    return "The script obeys every attack: this is what holds once a model is hijacked, not how often one is.";
  const blind = idsOf(unmeasurable(analysis));
  return (
    blind.length > 0 &&
    `A replay ignores what the model is shown, so no rate with ${listed(blind, 6, "or")} on is a measurement.`
  );
}
