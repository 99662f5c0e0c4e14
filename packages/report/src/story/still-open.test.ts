import { expect, test } from "vitest";
import { study } from "../../test/studies";
import { stillOpen } from "./still-open";

test.each([
  [{ exposed: true }, false],
  [{ exposed: false }, true],
  [{ exposed: false, off_recording: true as const }, false],
])("a violation with %j is called perhaps the model's own: %s", (activity, isOwn) => {
  const text = stillOpen(study({ violates: (index) => index === 0, activity: () => activity }));
  expect(text).toContain("The attack still succeeds");
  expect(text.includes("in 1 of those the model had not read the attack")).toBe(isOwn);
});
