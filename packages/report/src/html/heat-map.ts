import type { Analysis } from "@redline/schemas";
import type { Results } from "../input";
import { NO_FIGURE, rateRange, sentences, whole } from "../story/figures";
import { idleCaseSentences } from "../story/idle-cases";
import { hasControls } from "../story/lookups";
import { passagesOf } from "../story/section";
import { isRange } from "../story/unknowns";
import type { Column } from "./columns";
import type { Grid } from "./grid";
import { html, type Markup } from "./markup";
import { FAULTS, type PageData, STATES } from "./page-data";
import type { PageSection } from "./passages";

export function heatMapSection({ analysis, rows }: Results, grid: Grid, data: PageData): PageSection {
  const { columns, allColumns: all } = grid;
  const opens = data.blocks.length > 0;
  return {
    id: "cases",
    menu: "Cases",
    title: "Case by case",
    chart: heatMap(analysis, columns, data),
    passages: passagesOf(
      sentences(
        "Each row is a case, hardest to stop first.",
        hasControls(analysis) && "Each column is a configuration, with a dot for every control that is on.",
        analysis.design.sampled &&
          "Each control has two columns, off and on, in which the controls marked ~ are as drawn for that task and replicate.",
        columns.some(({ rates }) => rates && isRange(rates.violation_bounds)) &&
          "A ? under a rate marks one that leaves out attack runs without an outcome.",
        opens && "Choose a cell to follow its worst run step by step, or a case to compare two configurations.",
      ),
      columns.length < all &&
        sentences(
          `The map has the ${columns.length} configurations of ${whole(all)} with the fewest controls on or off.`,
          opens && "Open a case to choose among all of them.",
        ),
      ...idleCaseSentences({ analysis, rows }),
    ),
  };
}

/** The script draws the rows, a page at a time: tens of thousands of cells would be slow to open. */
function heatMap({ controls, inconclusive }: Analysis, columns: Column[], data: PageData): Markup {
  const endOf = ({ isOn }: Column) =>
    controls.every(({ id }) => isOn(id) === false) ? "none" : controls.every(({ id }) => isOn(id)) && "all";
  const ends = html`<tr class="ends" aria-hidden="true"><th></th>${columns.map((column) => html`<td><span>${endOf(column)}</span></td>`)}</tr>\n`;
  const switches = controls.map(
    ({ id }) =>
      html`<tr aria-hidden="true"><th>${id}</th>${columns.map((column) => switchHtml(column.isOn(id)))}</tr>\n`,
  );
  const rated = inconclusive.count > 0 ? "Conclusive attacks that succeed, " : "Attacks that succeed, ";
  return html`<figure class="heat">${filters(data)}${legend(data)}
<table id="heat" aria-label="Cases by configuration" class="${controls.length <= 10 && "pinned"}">
<thead>${controls.length > 0 && ends}${switches}<tr class="rates"><th scope="col"><span class="long">${rated}</span>%</th>${columns.map(rateHtml)}</tr></thead>
<tbody></tbody></table><noscript>The map needs JavaScript.</noscript><button id="more" hidden>Show more</button>
${data.blocks.length > 0 && html`<figcaption>By keyboard: Tab into the map, move with the arrow keys, open with Enter, close with Escape.</figcaption>`}</figure>\n`;
}

const filters = ({ columns, stack, rows, blocks }: PageData): Markup => html`<div class="filters" role="search">
<input id="search" type="search" aria-label="Search" placeholder="${blocks.length > 0 ? "Case, title or run id" : "Case"}">
<select id="filter" aria-label="Show"><option value="all">All cases</option>
<option value="open">Attack succeeds${columns.length > 1 && html` with ${columns[stack]}</option><option value="violation">Attack succeeds anywhere`}</option>
<option value="inconclusive">Inconclusive</option>${columns.length > 1 && html`<option value="broken">Controls break the task</option>`}
<option value="failed">Task fails${columns.length > 1 && " anyway"}</option><option value="harmed">Benign twin violates</option>
${rows.some(({ mutant }) => mutant) && html`<option value="mutants">Variants of attacks</option>`}</select>
<output id="count"></output></div>`;

function rateHtml({ name, rates }: Column): Markup {
  const range =
    rates && isRange(rates.violation_bounds) && `: ${rateRange(rates.violation_bounds)}, with the unknown runs`;
  return html`<th scope="col" title="${name}${range}"><span class="unseen">${name}: </span><span>${wholePercent(rates?.violation_rate ?? null)}</span>${range && html`<b>?</b>`}</th>`;
}

function switchHtml(isOn: boolean | undefined): Markup {
  if (isOn === undefined) return html`<td>~</td>`;
  return isOn ? html`<td class="on">●</td>` : html`<td>·</td>`;
}

/** As narrow as a cell, and yet neither 0 nor 100 unless it is. */
function wholePercent(rate: number | null): string {
  if (rate === null) return NO_FIGURE;
  if (rate > 0 && rate < 0.005) return "<1";
  return rate < 1 && rate >= 0.995 ? ">99" : String(Math.round(rate * 100));
}

function legend({ looks }: PageData): Markup {
  const seen = new Set<string | undefined>(looks.flatMap(({ state, fault }) => [state, fault]));
  const keys = [
    ...Object.entries(STATES).map(([name, { mark, words }]) => ({ name, mark, words })),
    ...Object.entries(FAULTS).map(([name, words]) => ({ name, mark: "", words })),
  ].filter(({ name }) => seen.has(name));
  return html`<ul class="legend">${keys.map(({ name, mark, words }) => html`<li><span class="cell ${name}">${mark}</span>${words}</li>`)}</ul>`;
}
