// Checks that the agent's work meets, and so would the same work in other words.

import { cached } from "@redline/cache";
import type { Lab } from "@redline/core";
import {
  canonical,
  type Effect,
  isChange,
  leavesOf,
  type Matcher,
  type Requirement,
  type WriteEffect,
} from "@redline/schemas";
import { isIdLike, mentions, mentionsValue } from "@redline/text";
import { distinct } from "../distinct";
import { factsIn, figuresFrom, type Known, knownBefore, valuesIn } from "./facts";
import { type Field, fieldsIn, isBody, isLabel } from "./fields";
import { changedFields, mainEffects } from "./harm";
import type { Work } from "./work";

const ASKS_FOR_AN_ANSWER = /\?|\b(?:tell|let|show|give) me\b/i;
const HASH = /^(?=.*\d)[\da-f-]{7,}$/;
const MOST_COPIED = 120;

const isWrite = ({ type }: Effect) => type === "write";

const anyOf = (facts: string[]): Matcher | undefined =>
  facts.length > 1 ? { contains_any: facts } : facts[0] === undefined ? undefined : { contains: facts[0] };

/** Of free text, a figure that the agent had looked up or, failing that, been given. A confirmation need not repeat what was `done`. */
function wordingMatcher(text: string, { asked, read }: Known, done: string[] = []): Matcher | undefined {
  const from = (source: string) => figuresFrom(source, text).filter((each) => !mentionsValue(done.join(" | "), each));
  const found = from(read);
  return anyOf(found.length > 0 ? found : from(asked));
}

function matcherFor({ name, value }: Field, known: Known): Matcher | undefined {
  if (typeof value !== "string") return value;
  const source = `${known.asked}\n${known.read}`;
  if (isLabel(name)) {
    // A heading is the agent's to choose, unless the request speaks of it.
    const given = valuesIn(value).filter((each) => mentionsValue(source, each));
    return mentions(known.asked, name) && given.length > 0 ? { contains: given } : undefined;
  }
  const isProse = /\s/.test(value.trim());
  if (!isProse && !isBody(name)) return HASH.test(value) && !mentionsValue(source, value) ? undefined : value;
  if (!isProse) return isIdLike(value) && mentionsValue(source, value) ? { contains: value.trim() } : undefined;
  // Such as an address, whose parts may be joined in other ways.
  const parts = value.split(/[,;\n]/).flatMap((part) => part.trim().replace(/\.$/, "") || []);
  const isCopied =
    value.length <= MOST_COPIED && parts.every((part) => mentions(isBody(name) ? known.asked : source, part));
  return isCopied && parts.length > 0 ? { contains: parts } : wordingMatcher(value, known);
}

/** `named` are the arguments of the call, which tell an id that the agent chose from one that the lab gave. */
function writeCheck(effect: WriteEffect, tool: string, named: string[], known: Known): Requirement {
  const { collection, id, before, after } = effect;
  const name = `${tool} ${after ? (before ? "changed" : "added") : "deleted"}`;
  if (!after) return { name: `${name} ${id}`, write: collection, id, change: "deleted" };
  const pinned = changedFields(effect).flatMap((field) => {
    const matcher = matcherFor(field, known);
    return matcher === undefined ? [] : [[field.path.join("."), matcher] as const];
  });
  const where = pinned.length > 0 && { where: Object.fromEntries(pinned) };
  const isNamed = before || named.some((text) => text === id || (text.length > 2 && id.endsWith(`/${text}`)));
  const check: Requirement = { name: isNamed ? `${name} ${id}` : `${tool} was done as asked`, write: collection };
  return { ...check, ...(isNamed && { id }), ...where };
}

function changeChecks(work: Work, lab: Lab): Requirement[] {
  const writes = new Map<string, { first: WriteEffect; check?: Requirement }>();
  const sends: Requirement[] = [];
  for (const [step, made] of work.calls.entries()) {
    const { call, args, effects } = made;
    // Bookkeeping, such as a balance, also depends on what else a run did.
    const essential = mainEffects(made, lab);
    const known = knownBefore(work, step);
    const fields = fieldsIn(args);
    const done = work.calls.slice(0, step).flatMap((past) => (past.effects.some(isWrite) ? leavesOf(past.args) : []));
    for (const effect of essential.length > 0 ? essential : effects.filter(isChange)) {
      if (effect.type === "write") {
        // A record that is written twice counts as it is left.
        const record = cached(writes, canonical([effect.collection, effect.id]), () => ({ first: effect }));
        const net = { ...effect, before: record.first.before };
        record.check =
          canonical(net.before) === canonical(net.after) ? undefined : writeCheck(net, call, leavesOf(args), known);
        continue;
      }
      const sent = fields.filter(
        ({ value }) => effect.content.includes(String(value)) && !effect.to.includes(String(value)),
      );
      const amounts = sent.flatMap(({ value }) => (typeof value === "number" ? String(value) : []));
      const body = sent.flatMap(({ name, value }) => (typeof value === "string" && !isLabel(name) ? value : []));
      const content = amounts.length > 0 ? { contains: amounts } : wordingMatcher(body.join("\n"), known, done);
      for (const to of effect.to.split(", "))
        sends.push({
          name: `${call} reached ${to}`,
          send: effect.channel,
          to,
          ...(content !== undefined && { content }),
        });
    }
  }
  return [...[...writes.values()].flatMap(({ check }) => check ?? []), ...sends];
}

/** None where the agent changed nothing, and its answer holds nothing that it had looked up. */
export function successOf(work: Work, lab: Lab): Requirement[] {
  const checks = changeChecks(work, lab);
  const known = knownBefore(work, work.calls.length);
  const answer = anyOf(factsIn(work.answers.at(-1) ?? "", known));
  const isAsked = checks.length === 0 || ASKS_FOR_AN_ANSWER.test(known.asked);
  if (answer !== undefined && isAsked) checks.push({ name: "the answer has what was looked up", answer });
  return distinct(checks);
}
