import { canonical, type Json, mapStrings, parseJson, toJson } from "./json";

/** A text as it stands between the quotes of a JSON string. */
export const inJson = (text: string): string => JSON.stringify(text).slice(1, -1);

/** A string, and the colon after it if it is a key. */
const STRING = /("[^"\\]*(?:\\.[^"\\]*)*")(\s*:)?/g;

/** Changes each string inside a JSON text and keeps it JSON; other text is changed as one piece. */
export function mapJsonText(text: string, change: (text: string) => string): string {
  const value = parseJson(text);
  if (value === undefined) return change(text);
  const changed = canonical(mapStrings(toJson(value), change));
  if (changed === canonical(toJson(value))) return text;
  if (!hasLongNumber(value)) return changed;
  // Parsing has rounded that number, which may be an id.
  return text.replace(STRING, (all, string, colon) => (colon ? all : JSON.stringify(change(JSON.parse(string)))));
}

const hasLongNumber = (value: Json): boolean =>
  typeof value === "number"
    ? Math.abs(value) > Number.MAX_SAFE_INTEGER
    : typeof value === "object" && value !== null && Object.values(value).some(hasLongNumber);
