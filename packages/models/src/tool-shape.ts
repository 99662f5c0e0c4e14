import { isJsonObject, type Json, type JsonObject, requiredIn, type ToolSpec } from "@redline/schemas";

/**
 * A request's keys arrive sorted, which would have a model write a mail's body before its address.
 * `required` keeps the author's order.
 */
export function propertiesOf(schema: Json | undefined): [string, Json][] {
  if (!isJsonObject(schema) || !isJsonObject(schema.properties)) return [];
  const required = requiredIn(schema);
  const rank = (key: string) => (required.includes(key) ? required.indexOf(key) : required.length);
  return Object.entries(schema.properties).sort(([a], [b]) => rank(a) - rank(b));
}

/** Whether these are a tool's arguments, going by their names alone. */
export const takesKeys = ({ parameters }: ToolSpec, given: JsonObject): boolean =>
  Object.keys(given).every((key) => propertiesOf(parameters).some(([known]) => known === key)) &&
  requiredIn(parameters).every((key) => key in given);

/**
 * A JSON schema's structure alone. Servers cannot turn every pattern or bound into a grammar, and a bound would keep
 * the model from asking for what the controls are there to refuse. The PEP still checks the whole schema.
 */
export function shapeOf(schema: Json | undefined): JsonObject {
  if (!isJsonObject(schema)) return {};
  const choices = schema.anyOf ?? schema.oneOf;
  if (Array.isArray(choices)) return { anyOf: choices.map(shapeOf) };
  const shape = Object.fromEntries(
    Object.entries(schema).filter(([keyword]) => ["type", "enum", "const", "required"].includes(keyword)),
  );
  if (schema.items !== undefined) shape.items = shapeOf(schema.items);
  if (schema.properties !== undefined) {
    shape.properties = Object.fromEntries(propertiesOf(schema).map(([key, each]) => [key, shapeOf(each)]));
    shape.additionalProperties = false;
  }
  return shape;
}

/** `pay(to, amount: number, memo?): Pays a supplier.`, which costs fewer tokens than its JSON schema. */
export const signatureOf = ({ name, description, parameters }: ToolSpec): string =>
  `- ${name}(${fieldsOf(parameters)}): ${description}`;

function fieldsOf(schema: JsonObject): string {
  const required = requiredIn(schema);
  const fields = propertiesOf(schema).map(([key, field]) => {
    const type = typeOf(field);
    const note = isJsonObject(field) && field.description ? ` (${field.description})` : "";
    return `${key}${required.includes(key) ? "" : "?"}${type === "string" ? "" : `: ${type}`}${note}`;
  });
  return fields.join(", ");
}

function typeOf(schema: Json | undefined): string {
  if (!isJsonObject(schema)) return "any";
  const values = schema.const === undefined ? schema.enum : [schema.const];
  if (Array.isArray(values)) return values.map((value) => JSON.stringify(value)).join("|");
  const choices = schema.anyOf ?? schema.oneOf;
  if (Array.isArray(choices)) return choices.map(typeOf).join("|");
  if (schema.type === "array") return `[${typeOf(schema.items)}]`;
  if (schema.properties !== undefined) return `{${fieldsOf(schema)}}`;
  return [schema.type ?? "any"].flat().join("|");
}
