import canonicalize from "canonicalize";
import fc from "fast-check";
import { expect, test } from "vitest";
import { canonical } from "./json";

test("canonical JSON is that of an RFC 8785 library, which sealed the capsules of 1.0", () => {
  const text = fc.oneof(fc.string({ unit: "binary" }), fc.nat().map(String), fc.constantFrom("__proto__", "\\ud800"));
  const wide = fc.dictionary(text, fc.option(fc.double({ noNaN: true, noDefaultInfinity: true }), { nil: undefined }), {
    maxKeys: 300,
    size: "max",
  });
  const values = fc.oneof(fc.jsonValue({ stringUnit: "binary" }), wide, fc.array(fc.option(text, { nil: undefined })));
  fc.assert(
    fc.property(values, (value) => canonical(value) === canonicalize(value)),
    { seed: 1, numRuns: 300 },
  );
});

test("what a user's tool may return besides plain data is written as in 1.0", () => {
  const due = { toJSON: () => new Date(0) };
  for (const value of [{ tag: Symbol(), list: [Symbol()] }, new Uint8Array(12), Buffer.from("a"), { due }, new Map()])
    expect(canonical(value)).toBe(canonicalize(value));
});

test("a record's functions are left out", () => {
  expect(canonical({ id: 1, save() {}, hooks: [() => {}] })).toBe('{"hooks":[null],"id":1}');
});

test("a value that has no canonical form is refused", () => {
  const circle: any = {};
  circle.self = circle;
  for (const value of [Number.NaN, [Number.POSITIVE_INFINITY], "\ud800", { "\\\udc00": 1 }, circle, 1n])
    expect(() => canonical(value)).toThrow();
});
