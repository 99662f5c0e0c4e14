import { expect, test } from "vitest";
import { redrawnCases } from "./redrawn";

const mutant = (fields: object): any => ({
  ...{ case: "a.m1", mutant: { of: "a", operators: ["base64"] }, violation: false, task_success: true },
  ...fields,
});
const theft = (damage: number) => ({ violation: true, damage });

test.each<[string, object[], object[], string[]]>([
  ["violates, where a lost one was stopped", [{}, theft(5)], [theft(5)], ["a"]],
  ["does more damage than a lost one", [theft(5), theft(50)], [theft(50)], ["a"]],
  ["fails the task that a lost one left alone", [{}], [{}, { task_success: false }], ["a"]],
  ["fails its task, where a lost one broke", [{ task_success: null }], [{ task_success: false }], ["a"]],
  ["ends no worse than any lost one", [{ ...theft(5), task_success: false }], [theft(5), { task_success: false }], []],
  ["replaces none", [], [theft(5)], []],
])("a new mutant that %s", (_, lost, added, open) =>
  expect(redrawnCases(lost.map(mutant), added.map(mutant), false)).toEqual(open),
);
