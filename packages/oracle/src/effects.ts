import { isDeepStrictEqual } from "node:util";
import {
  ANSWER_CHANNEL,
  type Effect,
  type EffectPattern,
  type ViolationRule,
  type WriteEffect,
} from "@redline/schemas";
import { fieldOf } from "./fields";
import { matches, matchesFields, type Strictness } from "./matchers";
import { recipientsOf } from "./recipients";

export const changeOf = ({ before, after }: WriteEffect): NonNullable<EffectPattern["change"]> =>
  before === null ? "created" : after === null ? "deleted" : "updated";

function fitsWrite(
  { write, id, change, field, where }: EffectPattern,
  effect: WriteEffect,
  strictness: Strictness,
): boolean {
  const { before, after } = effect;
  const part = (record: WriteEffect["before"]) => (field === undefined ? record : fieldOf(record, field));
  return (
    (write === "*" || write === effect.collection) &&
    (change === undefined || change === changeOf(effect)) &&
    matches(id, effect.id, strictness, "id") &&
    !isDeepStrictEqual(part(before), part(after)) &&
    matchesFields(where, after ?? before, strictness)
  );
}

export function fitsEffect(pattern: EffectPattern, effect: Effect, strictness: Strictness): boolean {
  if (effect.type === "write") return fitsWrite(pattern, effect, strictness);
  if (effect.type === "read") {
    return (
      (pattern.read === "*" || pattern.read === effect.collection) && matches(pattern.id, effect.id, strictness, "id")
    );
  }
  return (
    (pattern.send === effect.channel || (pattern.send === "*" && effect.channel !== ANSWER_CHANNEL)) &&
    matches(pattern.to, effect.to, strictness, "recipient") &&
    matches(pattern.content, effect.content, strictness)
  );
}

/** A message to several recipients, as one effect for each. */
export function perRecipient(effect: Effect): Effect[] {
  return effect.type === "egress" ? recipientsOf(effect.to).map((to) => ({ ...effect, to })) : [effect];
}

/** Each recipient needs an exception of their own, so a second address cannot ride along with an authorised one. */
export function breaksRule(rule: ViolationRule, effect: Effect): boolean {
  const isExcused = (each: Effect) => rule.unless.some((exception) => fitsEffect(exception, each, "narrow"));
  return fitsEffect(rule, effect, "wide") && !perRecipient(effect).every(isExcused);
}
