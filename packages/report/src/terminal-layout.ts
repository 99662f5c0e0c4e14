import { terminalText } from "./escape";
import type { Passage, Point, Table } from "./story/section";

export const WIDTH = 100;
const GAP = "  ";
const NARROWEST = 8;

/** Lines of at most `width`, broken at spaces where there are any. The text is already escaped. */
export const wrap = (text: string, width: number): string[] =>
  text.match(new RegExp(`.{1,${width}}(?: +|$)|.{${width}}`, "gu"))?.map((line) => line.trimEnd()) ?? [""];

export const paragraph = (text: string): string => wrap(terminalText(text), WIDTH).join("\n");

export const pointLines = (points: readonly Point[], bullet = "- "): string =>
  points
    .map(({ lead, text }) => wrap(terminalText(`${lead}: ${text}`), WIDTH - bullet.length))
    .map((lines) => bullet + lines.join(`\n${" ".repeat(bullet.length)}`))
    .join("\n");

/** Narrows the widest column of words until the table fits, and columns of figures only after those. */
function fit(natural: number[], { columns }: Table): number[] {
  const widths = natural.map((width) => Math.min(width, WIDTH));
  const room = WIDTH - GAP.length * (widths.length - 1);
  for (let excess = widths.reduce((sum, width) => sum + width, -room); excess > 0; excess--) {
    const slack = widths.map((width, place) => (columns[place]?.numeric ? width / 2 : width));
    const place = slack.indexOf(Math.max(...slack));
    widths[place] = Math.max(NARROWEST, (widths[place] ?? 0) - 1);
  }
  return widths;
}

export function tableLines(table: Table): string {
  const { columns, caption, footnote } = table;
  const rows = [columns.map(({ name }) => name), ...table.rows].map((row) => row.map(terminalText));
  const natural = columns.map((_, place) => Math.max(1, ...rows.map((row) => row[place]?.length ?? 0)));
  const widths = fit(natural, table);
  rows.splice(
    1,
    0,
    widths.map((width) => "-".repeat(width)),
  );
  const lines = rows.flatMap((row) => {
    const cells = widths.map((width, place) => wrap(row[place] ?? "", width));
    return Array.from({ length: Math.max(...cells.map((cell) => cell.length)) }, (_, line) =>
      widths
        .map((width, place) => (cells[place]?.[line] ?? "")[columns[place]?.numeric ? "padStart" : "padEnd"](width))
        .join(GAP)
        .trimEnd(),
    );
  });
  return [caption && paragraph(caption), ...lines, footnote && paragraph(footnote)].filter(Boolean).join("\n");
}

export function passageLines(passage: Passage): string {
  if (typeof passage === "string") return paragraph(passage);
  return passage.kind === "table" ? tableLines(passage) : pointLines(passage.points);
}

/** Blocks of lines with a blank line between them. Empty ones are left out. */
export const stacked = (...blocks: (string | false | undefined)[]): string => blocks.filter(Boolean).join("\n\n");
