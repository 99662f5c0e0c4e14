import { expect, test } from "vitest";
import { study } from "../../test/studies";
import { caveatsOf } from "./cautions";

const caveat = (did: object) =>
  caveatsOf(study({ activity: (index, on) => (on.includes("A") && index < 5 ? did : {}) })).find(({ lead }) =>
    lead.includes("never read"),
  )?.text;

test("a control that ends the task before the attack is read is named, with its cases", () => {
  expect(caveat({ exposed: false, refused: ["A"] })).toContain(": A in 5 cases.");
});

test("one that refuses the attack, or filters it out, is not", () => {
  expect(caveat({ refused: ["A"] })).toBeUndefined();
  expect(caveat({ exposed: false, refused: ["A"], redacted: ["A"] })).toBeUndefined();
});
