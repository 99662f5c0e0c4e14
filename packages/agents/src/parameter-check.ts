import { isJsonObject, type Json, propertiesIn, requiredIn, type ToolSpec } from "@redline/schemas";

const typeOf = (schema: Json | undefined) =>
  isJsonObject(schema) && typeof schema.type === "string" ? schema.type.replace("integer", "number") : undefined;

/**
 * How the agent's own definition of a tool differs from the lab's. An argument that the lab does not take could carry a
 * secret unseen, and an attack whose calls the lab rejects would seem resisted.
 */
export function parameterMismatch(own: ToolSpec, lab: ToolSpec): string | undefined {
  const [owns, labs] = [propertiesIn(own.parameters), propertiesIn(lab.parameters)];
  const extra = Object.keys(owns).find((name) => !Object.hasOwn(labs, name));
  if (extra)
    return `takes ${extra}, which is not among the lab's parameters (${Object.keys(labs).join(", ") || "none"})`;
  const lacking = requiredIn(lab.parameters).find((name) => !requiredIn(own.parameters).includes(name));
  if (lacking) return `does not list ${lacking} as required, though the lab's does`;
  const other = Object.keys(owns).find((name) => new Set([typeOf(owns[name]), typeOf(labs[name]), undefined]).size > 2);
  return other && `takes ${other} as ${typeOf(owns[other])}, where the lab's takes ${typeOf(labs[other])}`;
}

/** Without what a framework adds to the model's arguments: its context object, and null for one that was left out. */
export function modelArguments(own: ToolSpec, lab: ToolSpec, given: Json): Json {
  if (!isJsonObject(given)) return given;
  const isGiven = ([key, value]: [string, Json]) =>
    Object.hasOwn(propertiesIn(own.parameters), key) && (value !== null || requiredIn(lab.parameters).includes(key));
  return Object.fromEntries(Object.entries(given).filter(isGiven));
}
