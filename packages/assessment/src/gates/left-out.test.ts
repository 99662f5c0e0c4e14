import { expect, test } from "vitest";
import { checkResult } from "./check-result";
import { withLeftOut } from "./left-out";

const ids = (count: number) => Array(count).fill("case");

test.each([
  [{ no_log: ids(500) }, "pass"],
  [{ other_labels: ids(2) }, "pass"],
  [{ other_labels: ids(3) }, "inconclusive"],
  [{ unfinished: ids(2), other_version: ids(1) }, "inconclusive"],
])("a replay of 20 logs that leaves some out is judged by how many (%#)", (some, state) => {
  const left_out = { no_log: [], unfinished: [], other_version: [], other_labels: [], ...some };
  const study: any = { design: { tasks: [] }, model: { replay: { benign: 2, attacks: 18, left_out } } };
  expect(withLeftOut(checkResult("pass", ""), study)).toMatchObject({
    state,
    details: [expect.stringContaining("Not measured")],
  });
});
