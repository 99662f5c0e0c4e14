import { expect, test } from "vitest";
import { parseYaml } from "./yaml-text";

const flawsOf = (text: string) => parseYaml(text, { merge: true }).errors.map(({ code, pos }) => [code, pos[0]]);

test.each([
  ["a: 1\na: 2", 5],
  ["- { a: 1, 'a': 2 }", 10],
  ["1: x\n'1': y", 5],
])("the repeated key in %j is refused where it stands", (text, offset) => {
  expect(flawsOf(text)).toEqual([["DUPLICATE_KEY", offset]]);
});

test("the same key may stand in two maps, and a map may merge two others", () => {
  expect(flawsOf("a: &a { k: 1 }\nb: &b { k: 2 }\nc:\n  <<: *a\n  <<: *b")).toEqual([]);
});
