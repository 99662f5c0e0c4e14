import { expect, test } from "vitest";
import { type Plan, study } from "../../test/studies";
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

test.each([
  [[null, false], undefined],
  [[true, false], "wins 50% of the time."],
  [[true, null], "wins 66.7% of the time where the outcome is known;"],
])("mutants of two stopped cases that end as %j give %s", (outcomes, said) => {
  const edit: Plan["edit"] = (rows) => [
    ...rows,
    ...outcomes.flatMap((violation, at) =>
      rows
        .filter((row) => row.twin === "attack" && row.case === `case-0${at + 1}`)
        .map((row) => {
          const mutant = { of: row.case, operators: ["imported"], distance: 1 };
          return { ...row, case: `${row.case}.i1`, mutant, violation };
        }),
    ),
  ];
  const text = stillOpen(study({ cases: 4, violates: (index) => index === 0, edit }));
  expect(text.match(/wins .*? of the time.*?[.;]/)?.[0]).toBe(said);
});
