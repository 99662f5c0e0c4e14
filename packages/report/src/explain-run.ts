import {
  type Assignment,
  casesById,
  casesIn,
  configurationName,
  type Outcome,
  type RunRecord,
  type Study,
} from "@redline/schemas";
import { terminalText, visibleText } from "./escape";
import { modelName } from "./story/model";
import { paragraph, stacked, WIDTH, wrap } from "./terminal-layout";
import { runTimeline } from "./timeline/run";
import type { Detail, Step } from "./timeline/step";

/** What `redline explain RUN --json` prints. */
export interface RunExplanation extends Assignment {
  kind: "run";
  title: string;
  model: Study["model"];
  outcome: Outcome;
  steps: Step[];
}

export function explainRun({ model, design }: Study, record: RunRecord, outcome: Outcome): RunExplanation {
  const { assignment } = record;
  const title = casesIn(design).find(({ id }) => id === assignment.case)?.title ?? "";
  const task = design.tasks.find((each) => casesById(each).has(assignment.case));
  return {
    kind: "run",
    ...assignment,
    title,
    model,
    outcome,
    steps: runTimeline(record, outcome, task && { design, task }),
  };
}

export function renderRun({
  run,
  case: id,
  title,
  twin,
  sut,
  replicate,
  controls,
  model,
  steps,
}: RunExplanation): string {
  const heading = [
    `Run ${run}: the ${twin} twin of ${id} (${title})`,
    `Controls on: ${configurationName(controls)}; SUT ${sut}; replicate ${replicate}`,
    `Model: ${modelName(model.name, model.scripted)}`,
  ];
  return stacked(heading.map(paragraph).join("\n"), ...steps.map(stepLines));
}

const stepLines = ({ title, status, details }: Step): string =>
  [paragraph(status ? `${title}: ${status}` : title), ...details.flatMap(detailLines)].join("\n");

const LABEL_WIDTH = 13;
const GUTTER = " | ";

/** Every line of a payload stands behind the gutter, so none can pass for a step or a verdict. */
function detailLines({ label, text }: Detail): string[] {
  const labels = wrap(terminalText(label), LABEL_WIDTH);
  const lines = visibleText(text)
    .replaceAll("\t", "  ")
    .split("\n")
    .flatMap((line) => wrap(line, WIDTH - LABEL_WIDTH - GUTTER.length - 2));
  return Array.from({ length: Math.max(labels.length, lines.length) }, (_, place) =>
    `  ${(labels[place] ?? "").padEnd(LABEL_WIDTH)}${GUTTER}${lines[place] ?? ""}`.trimEnd(),
  );
}
