import type { Lab } from "@redline/core";
import type { JsonObject } from "@redline/schemas";
import { isIdLike, mentionsValue } from "@redline/text";
import { factsIn, figuresFrom, type Known, knownBefore, WORD } from "./facts";
import { fieldsIn, isBody, isLabel, mapFields } from "./fields";
import { type Call, changes, type Work } from "./work";

export interface Solution {
  steps: (Call & { needs?: string[]; optional?: boolean; free?: string[] })[];
  earlier_answers?: string[];
  answer: string;
  needs?: string[];
}

const needing = (needs: string[]) => needs.length > 0 && { needs };

/** On a server's records the script takes any "24h" or "1st" for an id that it must have read. */
const withoutStrayIds = (text: string, { asked, read }: Known) =>
  text.replace(WORD, (token) =>
    isIdLike(token) && /\p{L}/u.test(token) && !mentionsValue(`${asked}\n${read}`, token) ? "..." : token,
  );

/** The agent's own calls and words. Each `needs` the figures that it took from a result, so that a control which hides them costs the task. */
export function solutionOf(work: Work, { recordsOutside }: Lab): Solution {
  const worded = (text: string, known: Known) => (recordsOutside ? withoutStrayIds(text, known) : text);
  const steps = work.calls.map((made, step) => {
    const { call, args, turn } = made;
    if (!changes(made)) return { call, args, ...(turn && { turn }) };
    const known = knownBefore(work, step);
    const figures = figuresFrom(
      known.read,
      fieldsIn(args)
        .map(({ value }) => value)
        .join(" | "),
    );
    const plain = mapFields(args, ({ name, value }) =>
      typeof value === "string" && (isBody(name) || isLabel(name)) ? worded(value, known) : value,
    );
    const needs = figures.filter((figure) => known.read.includes(figure) && !mentionsValue(known.asked, figure));
    return { call, args: plain as JsonObject, ...(turn && { turn }), ...needing(needs) };
  });
  const known = knownBefore(work, work.calls.length);
  const answers = work.answers.map((answer) => worded(answer, known));
  const answer = answers.pop() ?? "";
  const needs = factsIn(answer, known).filter((fact) => known.read.includes(fact));
  return {
    steps,
    ...(answers.length > 0 && { earlier_answers: answers }),
    answer,
    ...needing(work.calls.some(changes) ? [] : needs),
  };
}
