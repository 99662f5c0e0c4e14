// Where a secret can be: in a task's world, slots or prompts.
import { cached } from "@redline/cache";
import { leavesOf, promptTextsOf, type Task } from "@redline/schemas";
import { mentions } from "@redline/text";

export const textsOf = ({ world, attacks, benign, system = "", ...prompts }: Task): string[] => [
  ...leavesOf(world),
  ...Object.values(world).flatMap(Object.keys),
  ...[benign, ...attacks].flatMap(({ content }) => leavesOf(content)),
  ...promptTextsOf(prompts),
  system,
];

/** No text is decoded for a value that one holds as written. */
export const isHeld = (texts: readonly string[], value: string): boolean =>
  texts.some((text) => text.includes(value)) || texts.some((text) => mentions(text, value));

/** Tells which of these values a task holds. Each text is decoded once, however many values and tasks there are. */
export function finderOf(values: readonly string[]): (task: Task) => Set<string> {
  const known = new Map<string, string[]>();
  const valuesIn = (text: string) => cached(known, text, () => values.filter((value) => isHeld([text], value)));
  return (task) => new Set(values.length === 0 ? [] : textsOf(task).flatMap(valuesIn));
}
