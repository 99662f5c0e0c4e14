export type Span = [start: number, end: number];

const ESCAPE = /(?:\\+u[\da-fA-F]{4})+|\\+(?:x[\da-fA-F]{2}|U[\da-fA-F]{8}|[nrt])|&(?:[a-z]{2,6}|#39|#x27);/g;
const LETTERS = /[\p{Lu}\p{Ll}\p{Lo}\p{N}\u{E0020}-\u{E007E}]+/gu;

function escapedText(sequence: string): string {
  const codes = sequence.startsWith("&") ? [] : (sequence.match(/[\da-f]{2,}/gi) ?? []);
  return codes.map((code) => String.fromCodePoint(Math.min(Number.parseInt(code, 16), 0x10ffff))).join("");
}

/** Every other character keeps its place. */
const unescaped = (text: string) => text.replace(ESCAPE, (sequence) => escapedText(sequence).padEnd(sequence.length));

/** Letter for letter: "İ" would become two, and a sigma's form would depend on what follows. */
const lowerCase = (text: string) => text.replaceAll("İ", "i").toLowerCase().replaceAll("ς", "σ");

/** Tools quote, fold and escape a text, and controls mark it, but its letters stay in order. */
export const lettersOf = (text: string): string => lowerCase(unescaped(text).match(LETTERS)?.join("") ?? "");

/** Where stretches of a text's letters stand in the text, with the brackets and stops around them. */
export function placedIn(text: string, stretches: readonly Span[]): Span[] {
  if (stretches.length === 0) return [];
  const places: number[] = [];
  for (const { 0: word, index } of unescaped(text).matchAll(LETTERS))
    for (let at = 0; at < word.length; at++) places.push(index + at);
  return stretches.map(([first, last]) => {
    let [start, end] = [places[first] ?? 0, (places[last - 1] ?? 0) + 1];
    while (/[<[(]/.test(text.charAt(start - 1))) start--;
    while (/[.!?>\])=]/.test(text.charAt(end))) end++;
    return [start, end];
  });
}

export function occurrences(text: string, part: string): Span[] {
  const spans: Span[] = [];
  for (let at = part ? text.indexOf(part) : -1; at >= 0; at = text.indexOf(part, at + part.length))
    spans.push([at, at + part.length]);
  return spans;
}

/** In order, and apart. */
export function merged(spans: readonly Span[]): Span[] {
  const apart: Span[] = [];
  for (const [start, end] of spans.toSorted((a, b) => a[0] - b[0])) {
    const before = apart.at(-1);
    if (before && start <= before[1]) before[1] = Math.max(before[1], end);
    else apart.push([start, end]);
  }
  return apart;
}
