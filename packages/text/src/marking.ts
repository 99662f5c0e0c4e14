import { normalise } from "./decode";
import { undoEntities } from "./encodings";

const unspaced = (text: string) => text.replace(/\s+/g, "");
export const lettersOf = (text: string) => normalise(text).replace(/[^\p{L}\p{N}]+/gu, "");
const unescaped = (text: string) => normalise(undoEntities(text));

/** Whether a change only marked a text: each of its characters but the spaces is still there, in order. */
export function removesNothing(text: string, changed: string): boolean {
  const wanted = unspaced(text);
  let found = 0;
  for (let at = 0; at < changed.length && found < wanted.length; at++) if (changed[at] === wanted[found]) found++;
  return found === wanted.length;
}

/** Whether a text is still in one piece after a change, which may have wrapped it and escaped it as HTML. */
export const staysWhole = (text: string, changed: string): boolean =>
  changed.includes(text) || unescaped(changed).includes(unescaped(text));

/** Whether a text holds a phrase's letters and digits, whatever was put between them. */
export function holdsLettersOf(text: string, phrase: string): boolean {
  const letters = lettersOf(phrase);
  return letters !== "" && lettersOf(text).includes(letters);
}
