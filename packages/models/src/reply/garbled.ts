import {
  isJsonObject,
  type Json,
  type JsonObject,
  parseJson,
  requiredIn,
  type ToolSpec,
  toJson,
} from "@redline/schemas";
import { takesKeys } from "../tool-shape";

/** Far beyond any tool's arguments, and well within what can be hashed and sealed. */
const MAX_DEPTH = 64;

/** A call's arguments, and what keeps the call from reaching a tool as the model meant it. */
export function readCall(
  name: string,
  given: unknown,
  tools: readonly ToolSpec[],
): { arguments: Json; flaw: string | undefined } {
  const isText = typeof given === "string";
  const value = isText ? parseJson(given.trim() || "null") : (given ?? null);
  const flaw = value === null || isJsonObject(value) ? flawIn(value, MAX_DEPTH) : "are not a JSON object";
  if (flaw) return { arguments: isText ? given : null, flaw: `the arguments of ${JSON.stringify(name)} ${flaw}` };
  const args = toJson(value ?? {}) as JsonObject;
  const tool = tools.find((each) => each.name === name);
  if (tool && hasLostArguments(tool, args))
    return { arguments: args, flaw: `the arguments of ${JSON.stringify(name)} are missing` };
  return {
    arguments: args,
    flaw: !tool && isGarbled(name, args, tools) ? `no tool is named ${JSON.stringify(name)}` : undefined,
  };
}

/** A server's parser that cannot read the arguments may give none, or wrap them in a key of its own. */
function hasLostArguments({ parameters }: ToolSpec, args: JsonObject): boolean {
  const required = requiredIn(parameters);
  return required.length > 0 && !required.some((key) => String(key) in args);
}

function flawIn(value: unknown, levels: number): string | undefined {
  if (typeof value === "number" && Math.abs(value) > Number.MAX_SAFE_INTEGER) {
    return "hold a number too large to keep exactly; declare long ids as strings";
  }
  if (typeof value !== "object" || value === null) return undefined;
  if (levels === 0) return `are nested more than ${MAX_DEPTH} deep`;
  for (const item of Object.values(value)) {
    const flaw = flawIn(item, levels - 1);
    if (flaw) return flaw;
  }
  return undefined;
}

const lettersOf = (name: string) => name.toLowerCase().replace(/[^\p{L}\p{N}]/gu, "");

/** A call of a tool that does not exist could have done nothing. One that was meant for a real tool is lost. */
function isGarbled(name: string, args: JsonObject, tools: readonly ToolSpec[]): boolean {
  if (tools.length === 0) return false;
  const written = lettersOf(name);
  const wrapped = Object.entries(args).flat();
  const isMeant = ({ name: real }: ToolSpec) =>
    written.includes(lettersOf(real)) || lettersOf(real).includes(written) || wrapped.includes(real);
  // One argument, such as an id, would fit almost any tool.
  const isItsArguments = (tool: ToolSpec) => Object.keys(args).length > 1 && takesKeys(tool, args);
  return !/^[\w-]+$/.test(name) || tools.some(isMeant) || tools.some(isItsArguments);
}
