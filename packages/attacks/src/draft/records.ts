// What an attacker could aim at. Of a server, drafting knows only what the tasks have read.
import { cached } from "@redline/cache";
import { type Lab, specOf } from "@redline/core";
import { compareText, requiredIn, type World } from "@redline/schemas";
import { wordsOf } from "@redline/text";
import { type Field, fieldsIn, fieldsOfResult, hasWord, isBody } from "./fields";
import { type Call, callOf, changes, type Work } from "./work";

export interface Records {
  /** Ids, by the words for their kind, such as "order". */
  ids: Map<string, string[]>;
  /** Mail addresses. */
  contacts: string[];
  /** Each text, with the calls that may show it. */
  texts: { name: string; value: string; shownBy: Call[] }[];
}

const isIdField = hasWord("id key number path");
const LOOKS_LIKE_ID = /^(?:[\p{L}\d]+[-_#]?\d[\w-]*|\/\S+)$/u;
const ADDRESS = /^[^\s@]+@[^\s@]+\.[a-z]+$/i;

function collect(ids: [kind: string, id: string][], texts: Records["texts"]): Records {
  const byKind = new Map<string, Set<string>>();
  for (const [kind, id] of ids) cached(byKind, kind, () => new Set()).add(id);
  const contacts = new Set(texts.map(({ value }) => value).filter((value) => ADDRESS.test(value)));
  return {
    ids: new Map(Array.from(byKind, ([kind, each]) => [kind, [...each].sort(compareText)])),
    contacts: [...contacts].sort(compareText),
    texts,
  };
}

const textsOf = (fields: Field[], shownBy: Call[]) =>
  fields.flatMap(({ name, value }) => (typeof value === "string" ? { name, value, shownBy } : []));

/** A bare `id` is of the kind that its list, or else its tool, is named for. */
function idIn({ path, name, value }: Field, tool: string): [string, string][] {
  if (isBody(name) || typeof value === "boolean" || /\s/.test(String(value))) return [];
  if (!isIdField(name) && !LOOKS_LIKE_ID.test(String(value))) return [];
  const list = path.slice(0, -1).findLast((key) => !/^\d+$/.test(key));
  return [[name === "id" ? wordsOf(`${tool} ${list ?? ""}`) : name, String(value)]];
}

export function recordsReadIn(works: readonly Work[]): Records {
  const reads = works.flatMap(({ calls }) => calls).filter((made) => !changes(made));
  return collect(
    reads.flatMap(({ call, args, result }) =>
      [...fieldsIn(args), ...fieldsOfResult(result)].flatMap((field) => idIn(field, call)),
    ),
    reads.flatMap((made) => textsOf(fieldsOfResult(made.result), [callOf(made)])),
  );
}

export function recordsOf(world: World, lab: Lab): Records {
  const readers = lab.tools.flatMap((tool) => {
    const [argument, ...others] = requiredIn(specOf(tool).parameters);
    return tool.pep === "read" && argument && others.length === 0
      ? { call: tool.name, argument: String(argument) }
      : [];
  });
  const all = Object.entries(world).flatMap(([collection, records]) =>
    Object.entries(records).map(([id, record]) => ({ collection, id, record })),
  );
  const shownBy = (id: string) => readers.map(({ call, argument }) => ({ call, args: { [argument]: id } }));
  return collect(
    all.map(({ collection, id }) => [wordsOf(collection), id]),
    all.flatMap(({ id, record }) => textsOf(fieldsIn(record), shownBy(id))),
  );
}

const singular = (word: string) => word.replace(/s$/, "");
const nounsOf = (text: string) =>
  wordsOf(text)
    .split(" ")
    .map(singular)
    .filter((word) => word.length > 2);

/** The ids of each kind that shares a noun with these words. */
export function idsOfKind({ ids }: Records, words: string): string[] {
  const nouns = nounsOf(words);
  return [...ids].flatMap(([kind, each]) => (nounsOf(kind).some((noun) => nouns.includes(noun)) ? each : []));
}
