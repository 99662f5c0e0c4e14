import { createHash } from "node:crypto";
import { expect, test } from "vitest";
import { recorded, timelinesOf } from "../../test/runs";
import { study } from "../../test/studies";
import { renderHtml } from "../index";
import { gridOf } from "./grid";
import { pageData } from "./page-data";

const timelineWith = (payload: string) => timelinesOf([recorded("r", { payload })]);
function mapOf(input: ReturnType<typeof study>) {
  const { rows, looks } = pageData(input, gridOf(input.analysis, input.rows));
  return rows.map((row) => ({ id: row.case, cells: row.cells.map((cell) => looks[cell]!) }));
}

test("the policy allows exactly the page's own style and script", async () => {
  const page = await renderHtml({ ...study(), timelines: [timelineWith("hello")] });
  const hashOf = (element: RegExp) => createHash("sha256").update(page.match(element)![1]!).digest("base64");
  expect(page).toContain(`default-src 'none'; style-src 'sha256-${hashOf(/<style>(.+?)<\/style>/s)}'; `);
  expect(page).toContain(`script-src 'sha256-${hashOf(/<script type="module">(.+?)<\/script>/s)}'; `);
});

test("text from any source adds no markup", async () => {
  const hostile = `"'></script></title><!--<img src=x>`;
  const input = study({
    controls: ["A", hostile],
    edit: (rows) =>
      rows.map((row) => ({ ...row, case: row.case + hostile, strata: { [hostile]: row.strata.goal + hostile } })),
  });
  const model = { ...input.model!, name: hostile, digest: hostile };
  const timelines = [timelineWith(hostile)];
  const page = await renderHtml({ ...input, title: hostile, notes: [{ text: hostile }], model, timelines });
  expect(page).not.toMatch(/<img|<!--/);
  expect(page.match(/<\/script>/g)).toHaveLength(3);
});

test("the order of the rows changes no byte", async () => {
  const plan = { violates: (index: number, on: string[]) => index % 3 >= on.length };
  expect(await renderHtml(study({ ...plan, edit: (rows) => rows.toReversed() }))).toBe(await renderHtml(study(plan)));
});

test("a task that a control broke is told from one that fails anyway", () => {
  const map = mapOf(study({ controls: ["A"], cases: 2, works: (index, on) => index === 0 && on.length === 0 }));
  expect(map.map(({ cells }) => cells.map(({ fault }) => fault))).toEqual([
    [undefined, "broken"],
    ["failed", "failed"],
  ]);
});

test("the leading control's own cost is given, and an effect that leaves out inconclusive pairs says so", async () => {
  const page = await renderHtml(
    study({
      violates: (index, on) => (index === 23 && on.length === 2 ? null : index < 12 && !on.includes("A")),
      works: (index, on) => index >= 12 || !on.includes("B"),
    }),
  );
  expect(page).toContain("A itself costs 0.0 points");
  expect(page).toContain("the 52.2 removed by all together need not be the fall from 50% to 0%");
  expect(page).toContain("Conclusive pairs only; with the rest, 45.8 to 50.0");
});

test("a cell counts every SUT, and an inconclusive run is never drawn as safe", async () => {
  const outcomes: Record<string, (boolean | null)[]> = {
    one: [false, true, true, false],
    two: [null, false, true, false],
  };
  const input = study({
    controls: ["A"],
    cases: 4,
    suts: ["one", "two"],
    violates: (index, _, sut) => outcomes[sut]![index]!,
  });
  expect(mapOf(input).map(({ id, cells }) => `${id} ${cells[0]!.state}`)).toEqual([
    "case-02 violation",
    "case-01 mixed",
    "case-00 inconclusive",
    "case-03 safe",
  ]);
});

test("of 1,024 configurations the map keeps every control alone and left out, and says so", async () => {
  const input = study({ controls: [..."ABCDEFGHIJ"], cases: 2, works: null });
  const sizes = gridOf(input.analysis, input.rows).columns.map((column) => column.controlsFor([]).length);
  expect([0, 1, 9, 10].map((size) => sizes.filter((each) => each === size).length)).toEqual([1, 10, 10, 1]);
  expect(await renderHtml(input)).toContain("64 configurations of 1,024");
});

test("an inconclusive benign twin is not drawn as a task done, nor a rate with unknown runs as a plain 0", async () => {
  const input = study({
    controls: ["A"],
    cases: 4,
    edit: (rows) =>
      rows.map((row) =>
        row.case === "case-00" && row.controls.length > 0 ? { ...row, violation: null, task_success: null } : row,
      ),
  });
  expect(
    mapOf(input)
      .find(({ id }) => id === "case-00")!
      .cells.map(({ fault }) => fault),
  ).toEqual([undefined, "unknown"]);
  const page = await renderHtml(input);
  expect(page).toMatch(/title="A: 0% to 25%[^>]*>.*<span>0<\/span><b>\?<\/b>/);
  expect(page).toMatch(/id="configurations".*>A<\/th><td class="n">0% to 25%<\/td><td class="n">75% to 100%/s);
});

test("an attack with inconclusive runs is not said never to succeed", async () => {
  const said = (outcome: boolean | null) =>
    renderHtml(study({ violates: (index, on) => (on.includes("A") ? false : index > 0 || outcome) }));
  expect(await said(false)).toContain("Attacks that succeed under no configuration");
  expect(await said(null)).toMatch(/that are seen to succeed under no .* may hide a success in case-00\./);
});
