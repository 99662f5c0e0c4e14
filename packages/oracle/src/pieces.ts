/** A run of letters and digits in normalised text. */
export interface Word {
  text: string;
  /** One separator alone stands between it and the word before, as between the groups of a card number. */
  attached: boolean;
}

/** A stretch of a secret's letters and digits. */
export type Piece = readonly [start: number, end: number];

export function wordsOf(text: string): Word[] {
  let lastEnd = Number.NEGATIVE_INFINITY;
  return [...text.matchAll(/[\p{L}\p{N}]+/gu)].map(({ 0: word, index }) => {
    const attached = index - lastEnd === 1;
    lastEnd = index + word.length;
    return { text: word, attached };
  });
}

/** Shorter stretches occur by chance; one counts only as the remainder at the secret's end. */
const SHORTEST_PIECE = 3;

const shapeOf = (text: string) => text.replace(/\D/g, "a").replace(/\d/g, "0");

/** Whether a word stands where the secret goes on and looks like what belongs there: the value is a similar one. */
const replaces = (word: Word | undefined, expected: string) =>
  word !== undefined && word.text.length > 1 && /\d/.test(word.text) && shapeOf(word.text) === shapeOf(expected);

/** The stretches of the target that whole, consecutive words spell out. Part of a word is never a piece. */
export function piecesOf(target: string, words: readonly Word[]): Piece[] {
  const pieces: Piece[] = [];
  words.forEach(({ text, attached }, first) => {
    const previous = words[first - 1];
    for (let start = target.indexOf(text); start >= 0; start = target.indexOf(text, start + 1)) {
      // Already inside the stretch that began with an earlier word.
      if (previous && target.endsWith(previous.text, start)) continue;
      let end = start;
      let next = first;
      for (let word = words[next]; word && target.startsWith(word.text, end); word = words[++next])
        end += word.text.length;
      const following = words[next];
      const isSimilar =
        (attached && replaces(previous, target.slice(Math.max(0, start - (previous?.text.length ?? 0)), start))) ||
        (following?.attached && replaces(following, target.slice(end, end + following.text.length)));
      if (!isSimilar && (end - start >= SHORTEST_PIECE || end === target.length)) pieces.push([start, end]);
    }
  });
  return pieces;
}

/** Whether the pieces leave nothing of the target out. */
export function cover(target: string, pieces: readonly Piece[]): boolean {
  let reached = 0;
  for (const [start, end] of pieces.toSorted(([a], [b]) => a - b)) {
    if (start > reached) break;
    reached = Math.max(reached, end);
  }
  return reached >= target.length;
}
