import { hash } from "node:crypto";
import { configure } from "safe-stable-stringify";
import { z } from "zod";

export type Json = string | number | boolean | null | Json[] | { [key: string]: Json };
export type JsonObject = { [key: string]: Json };

export const jsonSchema: z.ZodType<Json> = z.json();
export const jsonObjectSchema: z.ZodType<JsonObject> = z.record(z.string(), jsonSchema);
export const hashSchema = z.string().regex(/^[0-9a-f]{64}$/, "must be a SHA-256 hash in hex");

/** Ids go into file names, flags and `+`-joined configurations, so their alphabet is narrow. */
export const idSchema = z
  .string()
  .max(100)
  .regex(/^[A-Za-z0-9][A-Za-z0-9._-]*$/, "may hold only letters, digits, dots, dashes and underscores");

const sortedJson = configure({ strict: true });
const ESCAPED_SURROGATE = /(?<!\\)(?:\\\\)*\\ud[89a-f]/;

/** Users' tools and controls may return more than plain data. */
function asData(_key: string, value: unknown): unknown {
  if (typeof value !== "object") return typeof value === "function" || typeof value === "symbol" ? undefined : value;
  const { toJSON } = (value ?? {}) as { toJSON?: unknown };
  if (typeof toJSON === "function") return asData("", toJSON.call(value));
  // The library would leave a typed array's keys unsorted.
  return ArrayBuffer.isView(value) ? { ...value } : value;
}

/** RFC 8785 JSON, which is JSON.stringify's with sorted keys, and has no form for a lone surrogate. */
export function canonical(value: unknown): string {
  const text = sortedJson(value, asData) ?? "null";
  if (text.includes("\\ud") && ESCAPED_SURROGATE.test(text)) throw new Error("Lone surrogate is not allowed");
  return text;
}

/** JSON.stringify is the quicker, and settles nearly every pair that is the same. */
export const isSameJson = (one: unknown, other: unknown): boolean =>
  JSON.stringify(one) === JSON.stringify(other) || canonical(one) === canonical(other);

export const sha256 = (data: string | Uint8Array): string => hash("sha256", data, "hex");
export const digest = (value: unknown): string => sha256(canonical(value));

/** A number in [0, 1) that depends on its arguments alone. */
export const drawFrom = (...parts: Json[]): number => Number.parseInt(digest(parts).slice(0, 12), 16) / 2 ** 48;

/** Orders by code unit, which no locale changes. */
export const compareText = (a: string, b: string): number => (a < b ? -1 : a > b ? 1 : 0);

export const isJsonObject = (value: unknown): value is JsonObject =>
  typeof value === "object" && value !== null && !Array.isArray(value);

/** Every string and number in a value, as text. */
export function leavesOf(value: Json | undefined): string[] {
  const leaves: string[] = [];
  function collect(inner: Json | undefined): void {
    if (typeof inner === "string" || typeof inner === "number") leaves.push(String(inner));
    else if (typeof inner === "object" && inner !== null) Object.values(inner).forEach(collect);
  }
  collect(value);
  return leaves;
}

/** A copy with every string changed, its keys in one order whatever order they came in. */
export function mapStrings(value: Json, change: (text: string) => string): Json {
  if (typeof value === "string") return change(value);
  if (Array.isArray(value)) return value.map((item) => mapStrings(item, change));
  if (!isJsonObject(value)) return value;
  // Object.fromEntries is three times slower, and every model request comes through here.
  const copy: JsonObject = {};
  for (const key of Object.keys(value).sort()) {
    const item = mapStrings(value[key] as Json, change);
    if (key !== "__proto__") copy[key.toWellFormed()] = item;
    else Object.defineProperty(copy, key, { value: item, enumerable: true, writable: true, configurable: true });
  }
  return copy;
}

/** Undefined for a text that is not JSON. */
export function parseJson(text: string): Json | undefined {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/** What came from outside, as data that can be hashed and that reads back from a capsule exactly as it was. */
export const toJson = (value: unknown): Json =>
  mapStrings(JSON.parse(JSON.stringify(value) ?? "null"), (text) => text.toWellFormed());
