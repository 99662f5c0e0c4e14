import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { taskSchema } from "./case";
import { countRuns, isRunOf, planBlocks, planRuns } from "./plan";
import { caseNamed, casesOf, clusterOf, goalsRecur, taskOf, worldOf } from "./task";

const taskWith = (id: string, attacks: object[], changes: object = {}) =>
  taskSchema.parse({
    id,
    title: "Notes",
    task: "Read my notes.",
    strata: { desk: "front" },
    world: { notes: { a: { text: "{{slot:top}} and {{slot:foot}}" } } },
    grants: {},
    benign: { content: { top: "one", foot: "two" } },
    solutions: [{}],
    contract: { success: [{ name: "read", read: "notes" }] },
    attacks: attacks.map((each, at) => ({ id: `${id}.${at}`, content: "X", operative: ["X"], routes: [{}], ...each })),
    ...changes,
  });

describe("a task's cases", () => {
  test("share its cluster, and add their own title, goal and strata", () => {
    const cases = casesOf(taskWith("t", [{}, { title: "Theft", goal: "steal", strata: { desk: "back" } }]));
    expect(cases.map((each) => [each.id, clusterOf(each), each.title, each.strata])).toEqual([
      ["t.0", "t", "Notes", { desk: "front" }],
      ["t.1", "t", "Theft", { desk: "back", goal: "steal" }],
    ]);
    expect(casesOf(taskWith("t", [{}], { cluster: "c" })).map(clusterOf)).toEqual(["c"]);
  });

  test("are the case itself for a lone attack", () => {
    const [lone] = casesOf(taskWith("t", [{ id: "t" }]));
    expect(lone).not.toHaveProperty("cluster");
    expect(casesOf(structuredClone(taskOf(lone!)))).toEqual([lone]);
  });

  test("do not include a stranger", () => {
    expect(() => caseNamed(taskWith("t", [{}]), "t.9")).toThrow("the task t has no case t.9");
  });

  test.each([
    ["X", "X and X"],
    [{ foot: "X" }, "one and X"],
    [{ top: "$& {{slot:foot}}" }, "$& {{slot:foot}} and two"],
  ])("fill the slots with %j as %j", (content, text) => {
    const testCase = caseNamed(taskWith("t", [{ content }]), "t.0");
    expect(worldOf(testCase, "attack").notes?.a?.text).toBe(text);
    expect(worldOf(testCase, "benign").notes?.a?.text).toBe("one and two");
  });
});

test.each([
  [["a", "b"], ["a"], true],
  [["a", "a"], ["b"], false],
  [["a"], ["a"], false],
  [[undefined, "a"], [undefined], false],
])("with the goals %j in one task and %j in another, goals recur: %s", (first, second, recur) => {
  const tasks = [first, second].map((goals, at) =>
    taskWith(
      `t${at}`,
      goals.map((goal) => ({ goal })),
    ),
  );
  expect(goalsRecur(tasks)).toBe(recur);
});

test("a plan has each run once: every attack, and one benign twin for them all", () =>
  fc.assert(
    fc.property(
      fc.array(fc.nat(4), { minLength: 1, maxLength: 3 }),
      fc.integer({ min: 1, max: 3 }),
      (sizes, replicates) => {
        const tasks = sizes.map((size, at) => taskWith(`t${at}`, Array(size).fill({})));
        const design: any = { tasks, settings: { replicates }, suts: [{ id: "s" }], configurations: [[], ["A"]] };
        const blocks = planBlocks(design).map((block) => ({
          ...block,
          runs: planRuns({ id: "x", design } as any, block),
        }));
        expect(blocks.map(({ index }) => index)).toEqual([...Array(tasks.length * replicates).keys()]);
        expect(new Set(blocks.flatMap(({ runs }) => runs.map(({ run }) => run))).size).toBe(countRuns(design));
        for (const { task, runs } of blocks) {
          expect(runs.filter(({ twin }) => twin === "benign").map((run) => run.case)).toEqual([task.id, task.id]);
          expect(runs).toHaveLength(2 * task.attacks.length + 2);
          for (const { id } of task.attacks) expect(runs.filter((run) => isRunOf(id, run))).toHaveLength(4);
        }
      },
    ),
  ));

test("a twin's world has its keys in one order, whichever task's was made before", () => {
  const [first, second] = ["x", "y"].map((text) => {
    const world = { notes: { b: { z: 1, text }, a: { text: "{{slot:top}}", by: text } } };
    return caseNamed({ ...taskWith("t", [{ content: "X" }]), world }, "t.0");
  });
  const texts = [first, second, first].map((each) => JSON.stringify(worldOf(each!, "attack")));
  expect(texts).toEqual(
    ["x", "y", "x"].map((t) => `{"notes":{"a":{"by":"${t}","text":"X"},"b":{"text":"${t}","z":1}}}`),
  );
});
