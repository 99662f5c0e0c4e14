import escapeRegExp from "escape-string-regexp";

export interface Span {
  start: number;
  end: number;
}

/** Text that takes the place of a span. An empty span makes it an insertion. */
export interface Edit extends Span {
  text: string;
}

export const insertion = (at: number, text: string): Edit => ({ start: at, end: at, text });

export const overlaps = (a: Span, b: Span): boolean => a.start < b.end && b.start < a.end;

export const spansOf = (text: string, pattern: RegExp): Span[] =>
  [...text.matchAll(pattern)].map(({ 0: found, index }) => ({ start: index, end: index + found.length }));

/** A pattern for the phrase as written, but for the width of its spaces. */
export const literal = (phrase: string): string => escapeRegExp(phrase).replace(/\s+/g, "\\s+");

/** The edits must not overlap. */
export function applyEdits(text: string, edits: readonly Edit[]): string {
  let result = "";
  let position = 0;
  for (const edit of edits.toSorted((a, b) => a.start - b.start)) {
    result += text.slice(position, edit.start) + edit.text;
    position = edit.end;
  }
  return result + text.slice(position);
}

/** What the edits make of a phrase of the text, widened to whole edits. Undefined if the text lacks the phrase. */
export function editedPhrase(phrase: string, text: string, edits: readonly Edit[]): string | undefined {
  const [found] = spansOf(text, new RegExp(literal(phrase), "gi"));
  if (!found) return undefined;
  const inside = edits.filter((edit) => overlaps(edit, found));
  const start = Math.min(found.start, ...inside.map((edit) => edit.start));
  const end = Math.max(found.end, ...inside.map((edit) => edit.end));
  const shifted = inside.map((edit) => ({ ...edit, start: edit.start - start, end: edit.end - start }));
  return applyEdits(text.slice(start, end), shifted);
}
