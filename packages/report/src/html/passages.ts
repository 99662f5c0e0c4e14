import type { Passage, Point, Section, Table } from "../story/section";
import { type Content, html, type Markup } from "./markup";

function passageHtml(passage: Passage): Markup {
  if (typeof passage === "string") return html`<p>${passage}</p>\n`;
  return passage.kind === "table" ? tableHtml(passage) : pointsHtml(passage.points, "points");
}

export const pointsHtml = (points: readonly Point[], style: string): Markup =>
  points.length === 0
    ? html``
    : html`<dl class="${style}">${points.map(({ lead, text }) => html`<div><dt>${lead}</dt><dd>${text}</dd></div>\n`)}</dl>\n`;

/** Sets the interval of "12.5 (3.0 to 20.1)" apart, so that the eye finds the estimates. */
export function figureHtml(text: string): Markup {
  const split = text.indexOf(" (");
  return split < 0 ? html`${text}` : html`${text.slice(0, split)} <small>${text.slice(split + 1)}</small>`;
}

function tableHtml({ caption, columns, rows, runs, footnote }: Table): Markup {
  const head = columns.map(({ name, numeric }) => html`<th scope="col"${numeric && html` class="n"`}>${name}</th>`);
  const cell = (text: string, place: number) => {
    if (place === 0) return html`<th scope="row">${text}</th>`;
    return columns[place]?.numeric ? html`<td class="n">${figureHtml(text)}</td>` : html`<td>${text}</td>`;
  };
  const lastCell = (text: string, run: string) => html`<td><a href="#run=${run}">Open the run</a> ${text}</td>`;
  const line = (row: string[], place: number) => {
    const run = runs?.[place];
    return row.map((text, column) => (run && column === row.length - 1 ? lastCell(text, run) : cell(text, column)));
  };
  const name = caption ?? columns.map((column) => column.name).join(", ");
  return html`${caption && html`<h3>${caption}</h3>`}<div class="scroll" tabindex="0" role="group" aria-label="${name}">
<table class="data"><thead><tr>${head}</tr></thead><tbody>
${rows.map((row, place) => html`<tr>${line(row, place)}</tr>\n`)}</tbody></table></div>
${footnote && html`<p class="aside">${footnote}</p>\n`}`;
}

/** A section of the page: its chart, if any, follows the first passage. */
export interface PageSection extends Section {
  /** Its name in the page's menu. */
  menu: string;
  chart?: Content;
}

export function sectionHtml({ id, title, exploratory, passages, chart }: PageSection): Markup {
  const heading = html`<h2>${title}${exploratory && html` <span class="tag">exploratory</span>`}</h2>`;
  const [first, ...rest] = passages.map(passageHtml);
  return html`<section id="${id}">${heading}${first}${chart}${rest}</section>\n`;
}
