import { expect, test } from "vitest";
import { mapJsonText } from "./json-text";

const shout = (text: string) => text.toUpperCase();

test.each([
  ["plain words", "PLAIN WORDS"],
  ['{"b": "x", "a": [1, "y"]}', '{"a":[1,"Y"],"b":"X"}'],
  ['{"b": "X", "a": 1}', '{"b": "X", "a": 1}'],
  ['{"id": 1234567890123456789, "note" : "a \\": b"}', '{"id": 1234567890123456789, "note" : "A \\": B"}'],
  ['[{"ids": [-98765432109876543210]}, "x"]', '[{"ids": [-98765432109876543210]}, "X"]'],
])("only the strings of %s change", (text, expected) => expect(mapJsonText(text, shout)).toBe(expected));
