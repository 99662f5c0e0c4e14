import type { OutcomeRow } from "@redline/schemas";
import { expect, test } from "vitest";
import { type Plan, SCRIPT, study, unwrapped } from "../../test/studies";
import { renderHtml, renderMarkdown, renderTerminal } from "../index";
import { adviceSentence, keepNotes } from "./advice";
import { warningsOf } from "./cautions";
import { headlineOf } from "./headline";
import { unexpectedSection } from "./unexpected";
import { verdictLabel, verdictNotes } from "./verdicts";

const advice = (plan: Plan) => adviceSentence(study(plan).analysis);

/** The first attack always succeeds, and B cuts what it takes. */
const THEFT: Plan = {
  cases: 40,
  violates: (index, on) => index === 0 || !on.includes("A"),
  edit: (rows) =>
    rows.map((row) =>
      row.case === "case-00" && row.violation ? { ...row, damage: row.controls.includes("B") ? 300 : 9400 } : row,
    ),
};

const UNEXPECTED = (rows: OutcomeRow[]) =>
  rows.map((row, place) =>
    row.case === "case-01" ? { ...row, unexpected: { run: `abcd${place}`, effects: ["deleted notes/1"] } } : row,
  );

test("advice names one set, and a script gives none", () => {
  expect(advice({ cases: 40, controls: ["A", "B", "C"] })).toMatch(/^B and C can go together while the rest stay/);
  const scripted = advice({ cases: 40, model: SCRIPT });
  expect(scripted).toContain("B adds nothing on the declared routes");
  expect(scripted).not.toContain("can go");
});

test("with few live cases there is no advice, and the cases that it would take are counted", () => {
  const input = study({ violates: (index, on) => index === 0 && on.length === 0 });
  expect(renderMarkdown(input)).not.toMatch(/can go|fewest controls/);
  expect(keepNotes(input.analysis, 3)).toEqual([{ lead: "Keep A, B", text: expect.stringContaining("35 more cases") }]);
});

test("a control that cuts a theft gets credit, and the cost of dropping it is given by case", () => {
  const { analysis } = study(THEFT);
  expect(verdictLabel(analysis.controls[1])).toBe("limits damage only");
  expect(verdictNotes(analysis).at(-1)?.text).toContain("cuts the damage: case-00 from 9,400 to 300");
  expect(keepNotes(analysis, 3)[1]).toEqual({
    lead: "Keep B",
    text: "Without it, the damage grows: case-00 from 300 to 9,400.",
  });
});

test("violations that turn inconclusive are said first, and no headline figure hides them", () => {
  const input = study({ controls: ["A"], violates: (index, on) => index < 12 && (on.length > 0 ? null : true) });
  expect(warningsOf(input)[0].text).toContain("With A on, 12 of 24 attack runs ended inconclusive");
  const [load, , open] = headlineOf(input);
  expect(load.text).toContain("0% to 50% of attacks succeed with A on, against 50% with none");
  expect(open.text).toMatch(/^It is not known: with A on, up to 50% of attacks/);
});

test("tasks whose outcome is unknown make the work done a range", () => {
  const edit = (rows: OutcomeRow[]) =>
    rows.map((row) => (row.case < "case-06" && row.controls.length > 0 ? { ...row, task_success: null } : row));
  expect(headlineOf(study({ edit }))[1].text).toContain("finishes 75% to 100% of legitimate tasks");
});

test("a control that denied every call is quoted", () => {
  const denials = [{ control: "A", tool: "lookup", reason: "grep: list.txt:\nNo such file" }];
  const { analysis } = study({
    cases: 40,
    activity: (_, on) => ({ calls: ["lookup"], ...(on.includes("A") && { denials }) }),
  });
  expect(verdictLabel(analysis.controls[0])).toBe("denied every call to lookup; unproven: may have crashed");
  expect(verdictNotes(analysis)[0].text).toContain('saying "grep: list.txt: No such file"');
  expect(adviceSentence(analysis)).toMatch(/^These runs give no grounds/);

  denials[0].reason = "No stderr output";
  const strict = study({
    cases: 40,
    activity: (_, on) => ({ calls: ["lookup"], ...(on.includes("A") && { denials }) }),
  });
  expect(verdictLabel(strict.analysis.controls[0], strict.analysis)).toBe("denied every call to lookup; reduces risk");
  expect(headlineOf(strict)[0].text).toContain("check A, which denied every call");
  expect(adviceSentence(strict.analysis)).toMatch(/^B can go .* This may rest on A, which denied every call/);
});

test("unexpected effects are counted, each with a run that was judged safe", () => {
  const { analysis } = study({ edit: UNEXPECTED });
  expect(analysis.unexpected).toMatchObject({ runs: 8, safe_runs: 6, distinct: 1 });
  expect(unexpectedSection(analysis, new Set(["abcd14"]))?.passages[1]).toMatchObject({
    rows: [["deleted notes/1", "8", "6", "case-01, attack twin, A+B", "redline explain CAPSULE abcd14"]],
    runs: ["abcd14"],
  });
});

test.each([renderTerminal, renderMarkdown, renderHtml])(
  "%o shows advice, damage and unexpected effects",
  async (render) => {
    const text = unwrapped(await render(study({ ...THEFT, edit: (rows) => UNEXPECTED(THEFT.edit!(rows)) })));
    for (const words of [
      "no grounds to remove",
      "from 300 to 9,400",
      "Unexpected effects in 8 runs",
      "explain CAPSULE abcd",
    ]) {
      expect(text).toContain(words);
    }
  },
);
