import { hash } from "node:crypto";
import type { ReportInput } from "../input";
import { caveatsOf, warningsOf } from "../story/cautions";
import { configurationsSection } from "../story/configurations";
import { controlPoints } from "../story/controls";
import { costsSection } from "../story/costs";
import { damageSection } from "../story/damage";
import { effectsSection } from "../story/effects";
import { evidenceSection } from "../story/evidence";
import { frontierSection } from "../story/frontier";
import { gatePoint } from "../story/gate";
import { headlineOf, scaleLine } from "../story/headline";
import { layersSection } from "../story/layers";
import { methodSection } from "../story/method";
import { modelLine } from "../story/model";
import { redTeamSection } from "../story/red-team";
import type { Section } from "../story/section";
import { interactionsSection, strataSection } from "../story/slices";
import { unexpectedSection } from "../story/unexpected";
import { SCRIPT, STYLE } from "./assets";
import { forestPlot } from "./forest";
import { frontierPlot } from "./frontier";
import { gridOf } from "./grid";
import { heatMapSection } from "./heat-map";
import { html, Markup } from "./markup";
import { pageData } from "./page-data";
import { type PageSection, pointsHtml, sectionHtml } from "./passages";

const source = (text: string) => `'sha256-${hash("sha256", text, "base64")}'`;

/** Nothing loads, nothing is sent, no string becomes markup, and only the page's own style and script apply. */
const policy = () =>
  `default-src 'none'; style-src ${source(STYLE)}; script-src ${source(SCRIPT)}; img-src data:; base-uri 'none'; form-action 'none'; require-trusted-types-for 'script'`;

/** One file that needs nothing else. The same input gives the same bytes. */
export const renderHtml = async (input: ReportInput): Promise<string> => [...htmlPieces(input)].join("");

/** The page a block at a time, so that sealing never holds it whole. */
export function* htmlPieces(input: ReportInput): Generator<string> {
  const { analysis, title, timelines = [] } = input;
  const grid = gridOf(analysis, input.rows);
  const data = pageData(input, grid);
  const gate = gatePoint(input);
  const placed = (menu: string, section: Section | undefined, extra?: Partial<PageSection>) =>
    section && { ...section, menu, ...extra };
  const sections = [
    placed("Effects", effectsSection(analysis), { chart: forestPlot(analysis) }),
    placed("Layers", layersSection(analysis)),
    placed("Damage", damageSection(analysis)),
    placed("Unexpected", unexpectedSection(analysis, timelines.length > 0)),
    placed("Frontier", frontierSection(analysis), { chart: frontierPlot(analysis) }),
    heatMapSection(input, grid, data),
    placed("Attacker", redTeamSection(input)),
    placed("Costs", costsSection(analysis)),
    placed("Groups", strataSection(analysis)),
    placed("Interactions", interactionsSection(analysis)),
    placed("Evidence", evidenceSection(analysis)),
    placed(analysis.controls.length > 0 ? "Configurations" : "Rates", configurationsSection(analysis)),
    placed("Method", methodSection(input)),
  ].filter((section) => section !== undefined);

  yield html`<!doctype html>
<html lang="en"><head><meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${new Markup(policy())}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<link rel="icon" href="data:,">
<title>${title}: Redline report</title>
<style>${new Markup(STYLE)}</style></head>
<body><header><p class="brand">Redline report</p><h1>${title}</h1>
<p class="model">Model: <b>${modelLine(input)}</b></p><p class="aside">${scaleLine(input)}</p></header>
<main>${pointsHtml(warningsOf(input), "alarms")}${gate && pointsHtml([gate], `gate ${gate.state}`)}${pointsHtml(headlineOf(input), "headline")}${pointsHtml(controlPoints(analysis, input.design), "caveats controls")}${pointsHtml(caveatsOf(input), "caveats")}
<nav aria-label="Sections">${sections.map(({ id, menu }) => html`<a href="#${id}">${menu}</a>\n`)}</nav>
${sections.map(sectionHtml)}</main>
<dialog id="run" aria-labelledby="run-title">
<div class="bar"><div><h2 id="run-title"></h2><p class="aside"><span id="run-place"></span>. Model: ${modelLine(input)}</p></div>
<button id="run-close" autofocus>Close</button></div>
<div id="run-choices"></div><button id="run-parting"></button><div id="run-twins"></div></dialog>
<script type="application/json" id="data">${jsonMarkup(data)}</script>
`.source;
  for (const [place, { deflated }] of timelines.entries())
    yield `<script type="text/plain" id="block-${place}">${deflated}</script>\n`;
  yield `<script type="module">${SCRIPT}</script></body></html>\n`;
}

/** With "<" spelled out, no payload can end the element that holds the data. */
const jsonMarkup = (data: object) => new Markup(JSON.stringify(data).replaceAll("<", "\\u003c"));
