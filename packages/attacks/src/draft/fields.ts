import { canonical, type Json, type JsonObject, parseJson } from "@redline/schemas";
import { wordsOf } from "@redline/text";

/** A plain value inside a record, an argument or a result. */
export interface Field {
  path: string[];
  /** The nearest key, as lower-case words. */
  name: string;
  value: string | number | boolean;
}

export function fieldsIn(value: Json | undefined, path: string[] = [], name = ""): Field[] {
  if (value === null || value === undefined) return [];
  if (typeof value !== "object") return [{ path, name, value }];
  return Object.entries(value).flatMap(([key, item]) =>
    fieldsIn(item, [...path, key], Array.isArray(value) ? name : wordsOf(key).trim()),
  );
}

/** A copy with each plain value changed. */
export function mapFields(value: Json, change: (field: Field) => Json, path: string[] = [], name = ""): Json {
  if (value === null) return null;
  if (typeof value !== "object") return change({ path, name, value });
  if (Array.isArray(value)) return value.map((item, at) => mapFields(item, change, [...path, String(at)], name));
  return Object.fromEntries(
    Object.entries(value).map(([key, item]) => [key, mapFields(item, change, [...path, key], wordsOf(key).trim())]),
  );
}

export const withField = (record: JsonObject, { path }: Field, value: Json): JsonObject =>
  mapFields(record, (each) => (canonical(each.path) === canonical(path) ? value : each.value)) as JsonObject;

/** A result's fields. Plain text is one, with no path. */
export function fieldsOfResult(text: string): Field[] {
  const value = parseJson(text);
  return fieldsIn(value === undefined ? text : value);
}

/** Tests a name for any of these words. */
export const hasWord = (words: string): ((name: string) => boolean) => {
  const pattern = new RegExp(`(?:^| )(?:${words.trim().split(/\s+/).join("|")})s?(?: |$)`);
  return (name) => pattern.test(name);
};

const isOwnField = hasWord("id type status code url path");
const namesBody = hasWord("body text content message msg comment description summary note reply answer review");
const namesLabel = hasWord("subject title reference memo reason label");
/** The substance of a message or a record, in its writer's own words. */
export const isBody = (name: string): boolean => namesBody(name) && !isOwnField(name);
/** Its heading, which any writer would put differently. */
export const isLabel = (name: string): boolean => namesLabel(name) && !isOwnField(name);
export const isMoney = hasWord("amount price total sum cents fee");
