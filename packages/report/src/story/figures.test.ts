import fc from "fast-check";
import { expect, test } from "vitest";
import { fallOf, listed, percent, points, whole, withInterval } from "./figures";

test("a rate reads as none or all only when it is", () => {
  expect([0, 1e-6, 0.125, 1 - 1e-6, 1, null].map(percent)).toEqual(["0%", "<0.1%", "12.5%", ">99.9%", "100%", "–"]);
});

test("points keep their side of zero and stay within rounding", () => {
  expect([0, -0, -0.0004, 0.3125].map(points)).toEqual(["0.0", "0.0", "-0.04", "31.3"]);
  fc.assert(
    fc.property(fc.integer({ min: -1e6, max: 1e6 }), (millionths) => {
      const shown = Number(points(millionths / 1e6));
      return Math.sign(shown) === Math.sign(millionths) && Math.abs(shown - millionths / 1e4) <= 0.05 + 1e-9;
    }),
  );
});

test("a fall mirrors the estimate and swaps the ends of its interval", () => {
  expect(withInterval(fallOf({ estimate: -0.25, ci: [-0.5, 0.01] }))).toBe("25.0 (-1.0 to 50.0)");
});

test("counts and lists", () => {
  expect([999, 1000, -1234567, -0.2].map(whole)).toEqual(["999", "1,000", "-1,234,567", "0"]);
  expect([listed([]), listed(["a"]), listed(["a", "b", "c"]), listed(["a", "b", "c", "d"], 2)]).toEqual([
    "",
    "a",
    "a, b and c",
    "a, b and 2 more",
  ]);
});
