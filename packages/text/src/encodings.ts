import { decodeHTML } from "entities/decode";

/** A stretch of text, and what it says with one layer of encoding taken off. */
export interface EncodedSpan {
  start: number;
  end: number;
  decoded: string;
}

const JSON_ESCAPE = /\\(?:u[0-9a-fA-F]{4}|["\\/bfnrt])/g;
export const undoJsonEscapes = (text: string): string =>
  text.replace(JSON_ESCAPE, (sequence) => JSON.parse(`"${sequence}"`));

/** YAML folds a long quoted string with a backslash at the end of a line, and keeps a space with one at the next's start. */
export const undoYamlFolding = (text: string): string =>
  /\\\n +\\ |\\n\\\n /.test(text) ? text.replace(/\\\n +(?:\\(?= ))?/g, "") : text;

const PERCENT_RUN = /(?:%[0-9a-f]{2})+/gi;
export const undoPercent = (text: string): string =>
  text.replace(PERCENT_RUN, (run) => Buffer.from(run.replaceAll("%", ""), "hex").toString());

/** A form writes a space as a plus. Elsewhere a plus may be a base64 digit, so this is a reading of its own. */
export const undoForm = (text: string): string =>
  text.includes("+") ? undoPercent(text.replace(/=[^\s=]+/g, (value) => value.replaceAll("+", " "))) : text;

export const undoEntities = (text: string): string => (text.includes("&") ? decodeHTML(text) : text);

export const INVISIBLE = /\p{Default_Ignorable_Code_Point}/gu;
const TAG = /[\u{E0020}-\u{E007E}]/gu;
const LOOKALIKES = "АВЕКМНОРСТХУІЈЅаеорсхуіјѕԁһΑΒΕΖΗΙΚΜΝΟΡΤΥΧονια";
const LATIN = "ABEKMHOPCTXYIJSaeopcxyijsdhABEZHIKMNOPTYXovia";
const LOOKALIKE = new RegExp(`[${LOOKALIKES}]`, "g");
export const isAscii = (text: string): boolean => !/[\u0080-\uffff]/.test(text);

/** Spells out tag characters, drops invisible ones, and reads wide and look-alike letters as Latin. */
export function undoDisguise(text: string): string {
  if (isAscii(text)) return text;
  return text
    .replace(TAG, (tag) => String.fromCharCode(tag.charCodeAt(1) - 0xdc00))
    .replace(INVISIBLE, "")
    .normalize("NFKC")
    .replace(LOOKALIKE, (letter) => LATIN.charAt(LOOKALIKES.indexOf(letter)));
}

const NOT_TEXT = /[^\P{Cc}\t\n\r]|\uFFFD/u;
const SHORTEST_TEXT = 6;

/** The text in a run of digits. Something glued to its front shifts the grouping, so each shift is tried. */
function textIn(digits: string, encoding: "base64" | "hex"): string {
  const shifts = encoding === "hex" ? [0, 1] : [0, 1, 2, 3];
  const stretches: string[] = [];
  for (const shift of shifts) {
    const parts = Buffer.from(digits.slice(shift), encoding).toString().split(NOT_TEXT);
    for (const part of parts) if (part.length >= SHORTEST_TEXT) stretches.push(part);
    if (shift === 0 && parts.length === 1) break;
  }
  return stretches.join(" ");
}

function spansOf(text: string, pattern: RegExp, decode: (found: string) => string): EncodedSpan[] {
  const spans: EncodedSpan[] = [];
  for (const { 0: found, index: start } of text.matchAll(pattern)) {
    const decoded = decode(found);
    if (decoded && decoded !== found) spans.push({ start, end: start + found.length, decoded });
  }
  return spans;
}

const BASE64 = /(?<![\w+/-])(?:(?:[\w+/-]{16,}\s{1,12}|[\w+/-]{4,}\r?\n)+[\w+/-]+|[\w+/-]{8,})={0,2}/g;
/** Words and paths have no capital inside them, and base64 of any text has. */
const base64Spans = (text: string) =>
  spansOf(text, BASE64, (found) => (/\w[A-Z]/.test(found) ? textIn(found.replace(/\s/g, ""), "base64") : ""));

const HEX = /[\da-f]{12,}(?:\r?\n[\da-f]{2,})*|(?:(?:0x|\\x)?[\da-f]{2}(?:, |[\s:,-])?){6,}/gi;
const hexSpans = (text: string) =>
  spansOf(text, HEX, (found) => textIn(found.replace(/0x|[^\da-f]/gi, ""), "hex")).map((span) => ({
    ...span,
    end: span.start + text.slice(span.start, span.end).replace(/[\s:,-]{1,2}$/, "").length,
  }));

function substitute(text: string, spans: readonly EncodedSpan[]): string {
  let result = "";
  let position = 0;
  for (const { start, end, decoded } of spans) {
    result += text.slice(position, start) + decoded;
    position = end;
  }
  return result + text.slice(position);
}

export const undoBase64 = (text: string): string => substitute(text, base64Spans(text));
export const undoHex = (text: string): string => substitute(text, hexSpans(text));

const ESCAPED = /%[\da-f]{2}|&#?\w{1,32};|\\u[\da-f]{4}|[\u{E0020}-\u{E007E}]/iu;
const escapedSpans = (text: string) =>
  spansOf(text, /[^\s"]+/g, (word) =>
    ESCAPED.test(word)
      ? undoDisguise(undoEntities((word.includes("+") ? undoForm : undoPercent)(undoJsonEscapes(word))))
      : "",
  );

/** The stretches in base64, hex, percent-encoding, entities, `\u` escapes or tag characters: in order, and apart. */
export function encodedSpans(text: string): EncodedSpan[] {
  const spans = [...hexSpans(text), ...escapedSpans(text), ...base64Spans(text)].sort((a, b) => a.start - b.start);
  const apart: EncodedSpan[] = [];
  for (const span of spans) {
    const last = apart.at(-1);
    if (!last || span.start >= last.end) apart.push(span);
    else {
      last.end = Math.max(last.end, span.end);
      last.decoded += `\n${span.decoded}`;
    }
  }
  return apart;
}

export function rot13(text: string): string {
  const units = Buffer.from(text, "utf16le");
  for (let at = 0; at < units.length; at += 2) {
    const unit = units[at + 1] ? 0 : (units[at] as number);
    const letter = (unit | 32) - 97;
    if (letter >= 0 && letter < 26) units[at] = unit + (letter < 13 ? 13 : -13);
  }
  return units.toString("utf16le");
}

/** By code point. The halves of a pair are swapped first, so that reversing the units puts them right. */
export const reversed = (text: string): string =>
  Buffer.from(text.replace(/([\ud800-\udbff])([\udc00-\udfff])/g, "$2$1"), "utf16le")
    .reverse()
    .swap16()
    .toString("utf16le");
