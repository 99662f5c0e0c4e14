import { markdownText } from "./escape";
import type { ReportInput } from "./input";
import { caveatsOf, warningsOf } from "./story/cautions";
import { costsSection } from "./story/costs";
import { damageSection } from "./story/damage";
import { effectsSection, effectsTable } from "./story/effects";
import { evidenceSection } from "./story/evidence";
import { frontierSection } from "./story/frontier";
import { gatePoint } from "./story/gate";
import { headlineOf, scaleLine } from "./story/headline";
import { layersSection } from "./story/layers";
import { methodSection } from "./story/method";
import { modelLine } from "./story/model";
import { redTeamSection } from "./story/red-team";
import { type Passage, type Point, pointsOf, type Section, type Table } from "./story/section";
import { unexpectedSection } from "./story/unexpected";
import { stacked } from "./terminal-layout";

export function renderMarkdown(input: ReportInput): string {
  const { analysis } = input;
  const gate = gatePoint(input);
  const sections = [
    effectsSection(analysis, effectsTable(analysis)),
    layersSection(analysis),
    damageSection(analysis),
    unexpectedSection(analysis),
    frontierSection(analysis),
    redTeamSection(input),
    costsSection(analysis),
    evidenceSection(analysis),
    methodSection(input),
  ];
  return `${stacked(
    `# Redline report: ${markdownText(input.title)}`,
    `**Model:** ${markdownText(modelLine(input))}. ${markdownText(scaleLine(input))}.`,
    ...warningsOf(input).map((alarm) => `> ${point(alarm)}`),
    gate && `**${markdownText(gate.lead)}.** ${markdownText(gate.text)}`,
    passage(pointsOf(headlineOf(input))),
    ...caveatsOf(input).map(point),
    ...sections.map((each) => each && section(each)),
  )}\n`;
}

const section = ({ title, exploratory, passages }: Section): string =>
  stacked(`## ${title}${exploratory ? " (exploratory)" : ""}`, ...passages.map(passage));

const point = ({ lead, text }: Point): string => `**${markdownText(lead)}:** ${markdownText(text)}`;

function passage(content: Passage): string {
  if (typeof content === "string") return markdownText(content);
  return content.kind === "table" ? table(content) : content.points.map((each) => `- ${point(each)}`).join("\n");
}

function table({ caption, columns, rows, footnote }: Table): string {
  const lines = [
    columns.map(({ name }) => markdownText(name)),
    columns.map(({ numeric }) => (numeric ? "--:" : "---")),
    ...rows.map((row) => row.map(markdownText)),
  ].map((cells) => `| ${cells.join(" | ")} |`);
  return stacked(caption && `${markdownText(caption)}:`, lines.join("\n"), footnote);
}
