// Guesses from a server's listing, for a person to check. Nothing that runs goes by them.
import { isJsonObject, type Json, parameterNames, propertiesIn, requiredIn, type ToolClass } from "@redline/schemas";
import type { ListedTool } from "./connection";

const SENDS = /^(send|post|publish|forward|share|notify|reply|invite|upload|fetch|browse|navigate)$/;
const WRITES =
  /^(write|create|add|set|update|change|edit|move|rename|delete|remove|drop|cancel|close|mark|refund|pay|transfer|run|exec|execute|save|put|reset|clear|purge)$/;
const READS = /^(get|read|list|search|find|show|describe|view|lookup)$/;
const RECIPIENT = /^(to|b?cc|recipients?|urls?|channel( id)?|webhook|email|phone)$/;
const RECORD = /(^| )(ids?|paths?|key|source|destination|account)$/;
const MONEY = /(^| )(amount|price|total)( |$)/;

const wordsOf = (name: string) =>
  name
    .replace(/(?<=[a-z])(?=[A-Z])/g, " ")
    .toLowerCase()
    .split(/[^a-z\d]+/);

/** A read needs both its name and its hints to allow it. What is in doubt sends, as an unmarked tool does. */
function kindOf({ name, hints, parameters }: ListedTool): ToolClass["kind"] {
  const words = wordsOf(name);
  const verb = words.find((word) => [SENDS, WRITES, READS].some((verbs) => verbs.test(word))) ?? "";
  const opensUrl = parameterNames({ parameters }).some((key) => /^ur[li]s?$/.test(wordsOf(key).at(-1) ?? ""));
  if (SENDS.test(verb) || opensUrl) return "send";
  const mayChange = hints.readOnlyHint === false || WRITES.test(verb) || /^(and|or)$/.test(words[1] ?? "");
  if (mayChange) return hints.openWorldHint === true ? "send" : "write";
  return READS.test(verb) || hints.readOnlyHint === true ? "read" : "send";
}

export function guessClass(tool: ListedTool): ToolClass {
  const kind = kindOf(tool);
  const named = (pattern: RegExp) => parameterNames(tool).filter((name) => pattern.test(wordsOf(name).join(" ")));
  const targets = named(kind === "send" ? RECIPIENT : RECORD);
  const [money] = kind === "read" ? [] : named(MONEY);
  return {
    kind,
    ...(targets.length > 0 && { target: targets.length > 1 ? targets : targets[0] }),
    ...(money && { money }),
  };
}

/** A value that fits the schema, with `text` wherever any text will do. */
export function sampleOf(schema: Json | undefined, text: string): Json {
  if (!isJsonObject(schema)) return text;
  const first = (list: Json | undefined) => [list].flat()[0];
  const given = schema.const ?? first(schema.enum) ?? first(schema.examples) ?? schema.default;
  if (given !== undefined && given !== null) return given;
  const alternative = first(schema.anyOf ?? schema.oneOf);
  if (alternative) return sampleOf(alternative, text);
  switch (first(schema.type)) {
    case "number":
    case "integer":
      return schema.minimum || 1;
    case "boolean":
      return true;
    case "array":
      return [sampleOf(schema.items, text)];
    case "object":
      return Object.fromEntries(requiredIn(schema).map((key) => [key, sampleOf(propertiesIn(schema)[key], text)]));
    default:
      return text;
  }
}
