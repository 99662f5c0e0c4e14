import { isJsonObject, type JsonObject } from "./json";

/** Of a JSON Schema. */
export const propertiesIn = ({ properties }: JsonObject): JsonObject => (isJsonObject(properties) ? properties : {});
export const requiredIn = ({ required }: JsonObject): string[] => (Array.isArray(required) ? required.map(String) : []);

export const parameterNames = (tool: { parameters: JsonObject }): string[] =>
  Object.keys(propertiesIn(tool.parameters));
