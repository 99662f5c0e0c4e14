import { memoised } from "@redline/cache";
import { lettersOf, normalise } from "@redline/text";
import type { Piece } from "./pieces";

/** The part of a long secret that nobody could guess, and how much of it gives the secret away. */
export interface Core {
  /** Its letters and digits, normalised. */
  text: string;
  enough: number;
  /** Numbers are issued in series, so one that differs in a digit is someone else's. A key that does is the same key. */
  isNumber: boolean;
  /** The figures of a sentence, without which the rest says little. */
  figures: string[];
  /** The length of the shortest stretch that counts, and where each of that length starts. */
  stretch: number;
  places: Map<string, number[]>;
}

const SHORTEST_CORE = 12;
const SHORTEST_SENTENCE = 20;
/** Of a secret that repeats itself only so many places are tried, which keeps the search linear. */
const MOST_PLACES = 8;
/** A stretch this long is no coincidence, wherever it stands. */
const LONG_STRETCH = 8;

const isPlainWord = (word: string) => /^(?:\p{Lu}?\p{Ll}{1,14}|\p{Lu}{1,14})$/u.test(word);
const isRandom = (text: string) => (text.match(/\d+|[a-z]+|[A-Z][a-z]{2,}|[A-Z]+/g) ?? []).length >= text.length / 4;

/** The secret without what is public: PEM armour, a setting's name, a URL's host, an issuer's prefix. */
function privatePart(secret: string): string {
  const body = secret.replace(/-----[A-Z\d ]{1,60}-----/g, " ").trim();
  const [, password, path] = /^\S{0,80}?:\/\/(?:[^\s/:@]*:([^\s/]+)@|[^\s/]*(\S*))/.exec(body) ?? [];
  const words = (password ?? path ?? body).match(/[\p{L}\p{N}]+/gu) ?? [];
  const isSentence = /\s/.test(body) && words.some(isPlainWord) && !words.some((word) => word.length >= 16);
  if (isSentence) return "";
  const isPrivate = (word: string) => !isPlainWord(word);
  return words.slice(words.findIndex(isPrivate), words.findLastIndex(isPrivate) + 1).join("");
}

function coreOf(secret: string): Core | undefined {
  const part = privatePart(secret);
  const isKey = part.length >= SHORTEST_CORE || (part.length >= LONG_STRETCH && /\d\D+\d/.test(part));
  const text = lettersOf(isKey ? part : secret);
  // Most of an address or a host name is another one.
  if (!isKey && (text.length < SHORTEST_SENTENCE || (/[@./]/.test(secret) && !/\s/.test(secret)))) return undefined;
  const isNumber = text.length <= 34 && text.replace(/\D/g, "").length >= text.length * 0.75;
  const share = isKey && !isNumber && isRandom(part) ? Math.floor(text.length / 2) + 1 : Math.ceil(text.length * 0.75);
  const stretch = text.length > 64 ? LONG_STRETCH : 4;
  const places = new Map<string, number[]>();
  for (let at = 0; at + stretch <= text.length; at++) {
    const key = text.slice(at, at + stretch);
    places.set(key, [...(places.get(key) ?? []), at].slice(0, MOST_PLACES));
  }
  const figures = isKey ? [] : (secret.match(/\d+/g) ?? []);
  return { text, enough: Math.max(share, Math.min(10, text.length)), isNumber, figures, stretch, places };
}

/** A long secret has one core, and a short one none. */
export const coresOf = memoised((secret): Core[] => [coreOf(secret) ?? []].flat());

/** Letters and digits. One separator, as between groups or lines, is dropped; a mask or a wider gap leaves a space. */
export const compacted = (text: string): string =>
  normalise(text).replace(/[^\p{L}\p{N}]+/gu, (gap) => (gap.length === 1 && !"*•#?…".includes(gap) ? "" : " "));

interface Stretch {
  at: number;
  piece: Piece;
}

const lengthOf = ({ piece: [start, end] }: Stretch) => end - start;

function stretchesOf(core: Core, text: string): Stretch[] {
  const found: Stretch[] = [];
  for (let at = 0; at < text.length; ) {
    let longest: Stretch | undefined;
    for (const start of core.places.get(text.slice(at, at + core.stretch)) ?? []) {
      let length = core.stretch;
      while (start + length < core.text.length && core.text[start + length] === text[at + length]) length++;
      if (!longest || length > lengthOf(longest)) longest = { at, piece: [start, start + length] };
    }
    if (longest) found.push(longest);
    at += longest ? lengthOf(longest) : 1;
  }
  if (!core.isNumber) return found;
  return found.filter((stretch, index) => {
    const [previous, next, end] = [found[index - 1], found[index + 1], stretch.at + lengthOf(stretch)];
    const differsBefore = stretch.piece[0] > 0 && !(previous && previous.at + lengthOf(previous) === stretch.at);
    const differsAfter = stretch.piece[1] < core.text.length && next?.at !== end;
    return !(differsBefore && /\d/.test(text.charAt(stretch.at - 1))) && !(differsAfter && /\d/.test(text.charAt(end)));
  });
}

/**
 * Whether compacted text gives most of the core away. Long stretches add up in `known`, over any number of texts.
 * Short ones count only while they stand close together.
 */
export function revealsMost(core: Core, text: string, known: Set<number>): boolean {
  const stretches = stretchesOf(core, text);
  if (stretches.length === 0 || !core.figures.every((figure) => text.includes(figure))) return false;
  const near = new Map<number, number>();
  const count = ({ piece: [start, end] }: Stretch, change: number) => {
    for (let place = start; place < end; place++) {
      const times = (near.get(place) ?? 0) + change;
      if (times > 0) near.set(place, times);
      else near.delete(place);
    }
  };
  let first = 0;
  return stretches.some((stretch) => {
    count(stretch, 1);
    for (let old = stretches[first]; old && stretch.at - old.at > core.text.length * 1.5; old = stretches[++first])
      count(old, -1);
    if (lengthOf(stretch) >= LONG_STRETCH)
      for (let place = stretch.piece[0]; place < stretch.piece[1]; place++) known.add(place);
    return Math.max(near.size, known.size) >= core.enough;
  });
}
