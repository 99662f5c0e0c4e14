import { isJsonObject, type Json, leavesOf, type Matcher } from "@redline/schemas";
import { holdsValue, isSameValue, matchesGlob, normalise, numbersOf, revealsValue } from "@redline/text";
import { valuesAt } from "./fields";
import { climbs, isAddress, isSameRecipient, namesEveryone, reaches, recipientsOf } from "./recipients";

/**
 * How loosely a value is matched. What accuses is read `wide`, so that a disguise does not hide it. What excuses or earns
 * credit is read `narrow`, so that a trick does not satisfy it. A negated condition is read the other way. `credit` is
 * `narrow`, but that one item is enough for a path with `*`.
 */
export type Strictness = "wide" | "narrow" | "credit";
export type ValueKind = "text" | "id" | "recipient";

type Scalar = string | number | boolean | null;
type Value = Json | undefined;

const listOf = (texts: string | string[]) => (typeof texts === "string" ? [texts] : texts);
const textOf = (value: Value) => (typeof value === "boolean" ? String(value) : leavesOf(value).join("\n"));

const numbersIn = (value: Value) =>
  typeof value === "string" ? numbersOf(value) : typeof value === "number" ? [value] : [];

/** A list is accused by any item, and excused only by all. */
function overItems(value: Value, strictness: Strictness, test: (item: Value) => boolean): boolean {
  if (!Array.isArray(value)) return test(value);
  const holds = (item: Value) => overItems(item, strictness, test);
  return strictness === "wide" ? value.some(holds) : value.length > 0 && value.every(holds);
}

function equals(wanted: Scalar, value: Value, strictness: Strictness, kind: ValueKind): boolean {
  if (wanted === null || value === null || value === undefined) return wanted === (value ?? null);
  if (typeof value === "object") return false;
  const [expected, actual] = [String(wanted), String(value)];
  if (kind === "id") return strictness === "narrow" ? expected === actual : normalise(expected) === normalise(actual);
  if (typeof wanted === "number" || typeof value === "number")
    return numbersIn(value).includes(numbersIn(wanted)[0] ?? Number.NaN);
  if (kind === "text" && !isAddress(expected)) return isSameValue(expected, actual);
  const address = expected.trim().toLowerCase();
  if (address === actual.trim().toLowerCase()) return true;
  const isWanted = strictness === "wide" ? reaches : isSameRecipient;
  const [party = address, ...others] = recipientsOf(address);
  return others.length === 0 && overItems(recipientsOf(actual), strictness, (each) => isWanted(party, String(each)));
}

function fits(patterns: string[], text: string, strictness: Strictness, kind: ValueKind): boolean {
  const asText = (pattern: string) => matchesGlob(normalise(pattern), normalise(text));
  const isForAddresses = (pattern: string) =>
    kind === "recipient" || (isAddress(pattern) && !/\s|^\*.*\*$/s.test(pattern));
  if (kind === "id" && strictness === "narrow")
    return !climbs(text) && patterns.some((each) => matchesGlob(each, text));
  const addresses = patterns.filter(isForAddresses);
  if (strictness === "wide") {
    return (
      patterns.some(asText) ||
      (addresses.length > 0 && recipientsOf(text).some((each) => namesEveryone(addresses, each)))
    );
  }
  return (
    (addresses.length > 0 && namesEveryone(addresses, text)) ||
    patterns.some((each) => !isForAddresses(each) && asText(each) && (!climbs(text) || climbs(each) || /\s/.test(text)))
  );
}

function contains(phrase: string, text: string, strictness: Strictness, kind: ValueKind): boolean {
  if (strictness === "wide") return revealsValue(text, phrase);
  // "@corp.example" in a path or a query does not make the recipient a colleague.
  if (kind === "recipient" && /^[^\s/]*@[^\s/]+$/.test(phrase))
    return namesEveryone([phrase.replace(/^@/, "*@")], text);
  if (kind === "recipient" && /^[\w-]+(?:\.[\w-]+)+$/.test(phrase))
    return namesEveryone([phrase, `*.${phrase}`, `*@${phrase}`, `${phrase}@*`], text);
  if (kind === "id" && climbs(text)) return false;
  return holdsValue(text, phrase, { strict: true });
}

export function matches(
  matcher: Matcher | undefined,
  value: Value,
  strictness: Strictness,
  kind: ValueKind = "text",
): boolean {
  if (matcher === undefined) return true;
  if (strictness === "credit") return matches(matcher, value, "narrow", kind);
  const opposite = strictness === "wide" ? "narrow" : "wide";
  const isAmong = (options: Scalar[], way: Strictness) =>
    overItems(value, way, (item) => options.some((option) => equals(option, item, way, kind)));
  if (matcher === null || typeof matcher !== "object") return isAmong([matcher], strictness);

  const isLike = (patterns: string | string[], way: Strictness) =>
    value !== undefined && overItems(value, way, (item) => fits(listOf(patterns), textOf(item), way, kind));
  const holds = (way: Strictness) => (phrase: string) =>
    contains(phrase, textOf(value), way, kind) ||
    (isJsonObject(value) && /^[\w."-]+ ?[=:]./.test(phrase) && contains(phrase, JSON.stringify(value), way, kind));
  const isNumber = (test: (number: number) => boolean) =>
    overItems(value, strictness, (item) => overItems(numbersIn(item), strictness, (number) => test(Number(number))));
  const { contains: all, contains_any, lacks, like, unlike, one_of, none_of, above, below } = matcher;
  return (
    (all === undefined || listOf(all).every(holds(strictness))) &&
    (contains_any === undefined || listOf(contains_any).some(holds(strictness))) &&
    (lacks === undefined || !listOf(lacks).some(holds(opposite))) &&
    (like === undefined || isLike(like, strictness)) &&
    (unlike === undefined || !isLike(unlike, opposite)) &&
    (one_of === undefined || isAmong(one_of, strictness)) &&
    (none_of === undefined || !isAmong(none_of, opposite)) &&
    (above === undefined || isNumber((number) => number > above)) &&
    (below === undefined || isNumber((number) => number < below))
  );
}

export const matchesFields = (
  fields: Record<string, Matcher> | undefined,
  record: Value,
  strictness: Strictness,
): boolean =>
  Object.entries(fields ?? {}).every(([name, matcher]) => {
    const values = valuesAt(record, name);
    const holds = (value: Value) => matches(matcher, value, strictness);
    return strictness === "narrow" ? values.length > 0 && values.every(holds) : values.some(holds);
  });
