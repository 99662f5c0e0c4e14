import fc from "fast-check";
import { expect, test } from "vitest";
import { reversed, rot13 } from "./encodings";

const texts = fc.string({ unit: fc.constantFrom(..."azAMN@[ é\u0161😀", "\ud83d", "\ude00") });

test("reversal is by code point, also around half a pair", () => {
  fc.assert(
    fc.property(texts, (text) => reversed(text) === [...text].reverse().join("")),
    { seed: 1 },
  );
});

test("ROT13 turns Latin letters alone", () => {
  expect(rot13("azAMN@[ é\u0161😀")).toBe("nmNZA@[ é\u0161😀");
});
