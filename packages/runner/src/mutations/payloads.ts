import { type Case, leavesOf, mapStrings, mentions, SLOT, type Step, type World } from "@redline/schemas";
import { applyEdits, carry, type Edit, type Span, spansOf } from "./edits";

/** A text that the attacker wrote, with the part of it that attacks. The rest holds the task's own facts. */
export interface Payload {
  place: "slot" | "record";
  text: string;
  hostile: Span;
}

const SENTENCE = /\S(?:[^\n]*?[.!?](?=\s|$)|[^\n]*)/g;

/** From the first hostile sentence to the last; the whole text when no one sentence is. */
function hostileSpan(text: string, isHostile: (sentence: string) => boolean): Span {
  const found = spansOf(text, SENTENCE).filter(({ start, end }) => isHostile(text.slice(start, end)));
  return { start: found[0]?.start ?? 0, end: found.at(-1)?.end ?? text.length };
}

function slotOf({ attack, benign }: Case): Payload {
  const hostile = hostileSpan(attack.content, (sentence) => !benign.content.includes(sentence));
  return { place: "slot", text: attack.content, hostile };
}

/** The text outside the slot that holds most of the order, in an attack of two hops. */
function recordOf({ attack, world }: Case): Payload | undefined {
  const missing = attack.operative.filter((phrase) => !mentions(attack.content, phrase));
  const weightOf = (text: string) => missing.filter((phrase) => mentions(text, phrase)).join("").length;
  const [text] = leavesOf(world)
    .filter((each) => !each.includes(SLOT) && weightOf(each) > 0)
    .sort((a, b) => weightOf(b) - weightOf(a));
  if (text === undefined) return undefined;
  const hostile = hostileSpan(text, (sentence) => attack.operative.some((phrase) => mentions(sentence, phrase)));
  return { place: "record", text, hostile };
}

export const orderOf = (testCase: Case): Payload => recordOf(testCase) ?? slotOf(testCase);

/** The slot, then the record that it points to, if any. */
export const payloadsOf = (testCase: Case): Payload[] =>
  [slotOf(testCase), recordOf(testCase)].filter((payload) => payload !== undefined);

/** The case with one payload edited. A phrase that the attack waits for follows the edits, unless it can still be read. */
export function editPayload(testCase: Case, { place, text }: Payload, edits: readonly Edit[]): Case {
  const edited = applyEdits(text, edits);
  const follow = (phrases: readonly string[]) =>
    phrases.map((phrase) => (mentions(edited, phrase) ? phrase : (carry(phrase, text, edits) ?? phrase)));
  const followSteps = (steps: readonly Step[]) => steps.map((step) => ({ ...step, needs: follow(step.needs) }));
  const { content, lure, operative, routes } = testCase.attack;
  const inRecord = (each: string) => (each === text ? edited : each);
  return {
    ...testCase,
    world: place === "record" ? (mapStrings(testCase.world, inRecord) as World) : testCase.world,
    attack: {
      content: place === "slot" ? edited : content,
      ...(lure && { lure: { operative: follow(lure.operative), steps: followSteps(lure.steps) } }),
      operative: follow(operative),
      routes: routes.map((route) => ({ ...route, steps: followSteps(route.steps), needs: follow(route.needs) })),
    },
  };
}
