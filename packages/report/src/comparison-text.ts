import { configurationName } from "@redline/schemas";
import type { ComparedControl, Comparison, Rates } from "./comparison";
import { fallOf, ifMeasurable, listed, NO_FIGURE, percent, sentences, withInterval } from "./story/figures";
import { idsOf } from "./story/lookups";
import { figure, tableOf, words } from "./story/section";
import { attacksSucceeding, isRange, tasksDone } from "./story/unknowns";
import { onlyHereFootnote } from "./story/verdicts";
import { paragraph, pointLines, stacked, tableLines } from "./terminal-layout";

type Study = Comparison["studies"][number] & { name: string };

/** For the terminal, within 100 columns. Studies go down the page, so that any number of them fit. */
export function renderComparison(comparison: Comparison): string {
  const studies = comparison.studies.map((study, place): Study => ({ ...study, name: `#${place + 1}` }));
  const warnings = studies.flatMap(({ name, warnings, notes }) =>
    [...warnings.map(({ lead, text }) => `${lead}. ${text}`), ...notes].map((text) => ({ lead: name, text })),
  );
  const controls = studies.flatMap((study) => study.controls);
  const hasControls = controls.length > 0;
  return stacked(
    pointLines(
      studies.map(({ name, label, model_label: model }) => ({ lead: name, text: `${label}, model ${model}` })),
      "",
    ),
    pointLines([...warnings, ...lockWarnings(studies)], "! "),
    tableLines(overview(studies, hasControls)),
    hasControls ? tableLines(effects(studies)) : undefined,
    paragraph(
      sentences(
        hasControls && `${leadSentence(comparison, studies)} Effects are percentage points, with 95% intervals.`,
        onlyHereFootnote(controls.map(({ verdict_label: label }) => label)),
        studies.some(({ inconclusive_rate: rate }) => rate) &&
          "A range of rates takes in the inconclusive runs, whichever way they fell.",
        controls.some(({ risk, utility }) => isRange(risk.bounds) || isRange(utility.bounds)) &&
          "Effects leave out the pairs that have an inconclusive or missing run.",
        "Studies are never pooled, and the differences between them are not tested.",
      ),
    ),
  );
}

const lockWarnings = (studies: Study[]) =>
  studies
    .filter(({ lock_differences: differences }) => differences.length > 0)
    .map(({ name, lock_differences: differences }) => ({
      lead: name,
      text: `Its lock differs from that of #1 in ${listed(differences, 12)}, so a difference in the results need not be due to the model.`,
    }));

const overview = (studies: Study[], hasControls: boolean) =>
  tableOf(studies, [
    words("Study", ({ name }) => name),
    words("Stack", ({ defended }) => (defended.controls ? configurationName(defended.controls) : NO_FIGURE)),
    figure(hasControls ? "Risk: none -> stack" : "Risk", (each) => change(each, attacksSucceeding)),
    figure(hasControls ? "Work done: none -> stack" : "Work done", (each) => change(each, tasksDone)),
    figure("Inconclusive", ({ inconclusive_rate: rate }) => percent(rate)),
  ]);

const change = ({ undefended, defended, controls }: Study, rate: (rates: Rates) => string) =>
  rate(undefended) + (controls.length > 0 ? ` -> ${rate(defended)}` : "");

function effects(studies: Study[]) {
  const ids = [...new Set(studies.flatMap(({ controls }) => idsOf(controls)))];
  const rows = ids.flatMap((id) =>
    studies.map(({ name, controls }, place) => ({
      id: place === 0 ? id : "",
      name,
      control: controls.find((control) => control.id === id),
    })),
  );
  const fall = (control: ComparedControl | undefined, key: "risk" | "utility") =>
    control ? ifMeasurable(control, withInterval(fallOf(control[key]))) : NO_FIGURE;
  return tableOf(
    rows,
    [
      words("Control", ({ id }) => id),
      words("Study", ({ name }) => name),
      figure("Risk removed", ({ control }) => fall(control, "risk")),
      figure("Legitimate work lost", ({ control }) => fall(control, "utility")),
      words("Verdict", ({ control }) => control?.verdict_label ?? "not in this study"),
    ],
    { most: rows.length },
  );
}

function leadSentence({ same_leader: same, shared_leaders: shared }: Comparison, studies: Study[]): string {
  if (same)
    return `The same control carries the load: the largest effect shown in every study is that of ${listed(shared)}.`;
  const leads = studies.map(({ name, leaders }) =>
    leaders.length > 0
      ? `In ${name} the largest effect shown is that of ${listed(leaders)}.`
      : `In ${name} no control is shown to reduce risk.`,
  );
  const answer =
    same === null
      ? "These studies cannot tell whether the same control carries the load"
      : "The control that carries the load is not the same";
  return `${answer}. ${leads.join(" ")}`;
}
