import type { Analysis } from "@redline/schemas";
import { AGAINST_NONE, type EffectRow, effectRows } from "../story/effects";
import { type Estimate, fallOf, mirrored, pointsRange, UNAVAILABLE, withInterval } from "../story/figures";
import { isRange } from "../story/unknowns";
import { verdictLabel } from "../story/verdicts";
import { at, html, type Markup } from "./markup";
import { figureHtml } from "./passages";

interface Scale {
  ticks: number[];
  place(share: number): string;
}

const MEASURES = [
  { title: "Risk removed", key: "risk", good: 1 },
  { title: "Legitimate work lost", key: "utility", good: -1 },
] as const;
type Measure = (typeof MEASURES)[number];

/** One scale for both panels, so that a gain and a cost can be compared by eye. */
function scaleOf(estimates: Estimate[]): Scale {
  const ends = estimates.flatMap(({ estimate, ci }) => ci ?? estimate ?? []).map((share) => share * 100);
  const least = Math.min(-1, ...ends);
  const most = Math.max(10, ...ends);
  const step = [5, 10, 20, 25].find((each) => (most - least) / each <= 5) ?? 50;
  const first = Math.floor(least / step);
  const steps = Math.ceil(most / step) - first;
  return {
    ticks: Array.from({ length: steps + 1 }, (_, index) => (first + index) * step),
    place: (share) => at(((share * 100) / step - first) / steps),
  };
}

export function forestPlot(analysis: Analysis): Markup {
  const effects = effectRows(analysis);
  const panels = MEASURES.filter(
    ({ key }) => key === "risk" || effects.some((row) => row[key].unavailable !== "not_recorded"),
  );
  const measurable = effects.filter((row) => row.measurable);
  const scale = scaleOf(measurable.flatMap((row) => panels.map(({ key }) => fallOf(row[key]))));
  const axis = html`<svg height="18" aria-hidden="true">${scale.ticks.map(
    (tick) => html`<text x="${scale.place(tick / 100)}" y="12" text-anchor="middle">${tick}</text>`,
  )}</svg>`;
  const head = panels.map(({ title }) => html`<div class="effect"><span class="panel">${title}</span>${axis}</div>`);
  const rows = effects.map((row) => {
    const { id, name, control } = row;
    const verdict = control
      ? html`<span class="verdict ${control.verdict}">${verdictLabel(control, analysis)}</span>`
      : html`<small>${AGAINST_NONE}</small>`;
    return html`<div class="row"><div class="who"><span><b>${id}</b> ${name !== id && name}</span>${verdict}</div>
${panels.map((panel) => effect(row, panel, scale))}</div>\n`;
  });
  const whole = effects.some(({ control }) => !control) && " The square is the full stack, which gets no verdict.";
  return html`<figure class="forest"><div class="row head" aria-hidden="true"><div class="who"></div>${head}</div>
${rows}<figcaption>A filled dot is significant after correction, a hollow one is not. The line is the 95% interval.${whole}</figcaption></figure>\n`;
}

function effect(row: EffectRow, { title, key, good }: Measure, { ticks, place }: Scale): Markup {
  const { control } = row;
  const difference = row[key];
  const { estimate, ci } = fallOf(difference);
  const grid = ticks.map((tick) => {
    const x = place(tick / 100);
    return html`<line class="${tick === 0 ? "zero" : "grid"}" x1="${x}" x2="${x}" y2="100%"/>`;
  });
  const label = html`<span class="panel">${title}</span>`;
  if (!row.measurable || estimate === null) {
    const why = row.measurable ? UNAVAILABLE[difference.unavailable ?? "no_pairs"] : "not measurable with a script";
    return html`<div class="effect">${label}<span class="value"><small>${why}</small></span></div>`;
  }
  const shown = key === "risk" ? control?.verdict !== "not_shown" : control?.utility.significant;
  const tone = !control ? "whole" : !shown ? "open" : estimate * good > 0 ? "good" : "bad";
  const marker = control
    ? html`<circle cx="${place(estimate)}" cy="14" r="5.5"/>`
    : html`<rect x="${place(estimate)}" y="9.5" width="9" height="9" transform="translate(-4.5)"/>`;
  return html`<div class="effect">${label}<span class="value">${figureHtml(withInterval({ estimate, ci }))}</span>
<svg height="28" aria-hidden="true">${grid}<g class="${tone}">${
    ci && html`<line x1="${place(ci[0])}" x2="${place(ci[1])}" y1="14" y2="14"/>`
  }${marker}</g></svg>${isRange(difference.bounds) && html`<small>Conclusive pairs only; with the rest, ${pointsRange(mirrored(difference.bounds))}</small>`}</div>`;
}
