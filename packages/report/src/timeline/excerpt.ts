import { visibleText } from "../escape";
import type { Span } from "./letters";

/** Characters from the start of one text that the page shows. `redline explain` has the rest. */
export const MAX_DETAIL = 3000;
const AROUND_ATTACK = 300;

/** A text in parts, of which every second one is the attack. A long one keeps its start, and all around the attack. */
export function excerptOf(text: string, attack: readonly Span[] = []): string[] {
  const between = (start: number, end: number) => {
    const head = Math.max(MAX_DETAIL, start + AROUND_ATTACK);
    const tail = end === text.length ? end : end - AROUND_ATTACK;
    if (tail <= head) return text.slice(start, end);
    return `${text.slice(start, head)}… [${tail - head} more characters]${text.slice(tail, end)}`;
  };
  const parts = attack.flatMap(([start, end], place) => [
    between(attack[place - 1]?.[1] ?? 0, start),
    text.slice(start, end),
  ]);
  return [...parts, between(attack.at(-1)?.[1] ?? 0, text.length)].map((part) => visibleText(part.toWellFormed()));
}
