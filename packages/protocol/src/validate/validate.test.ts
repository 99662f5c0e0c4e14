import { casesIn } from "@redline/schemas";
import { describe, expect, test } from "vitest";
import { loadTill, tillCase } from "../../test/till";
import { checkRoute } from "./routes";
import { validateExperiment } from "./validate";

type Edit = (testCase: any) => unknown;

function load(edit: Edit) {
  const testCase = tillCase();
  edit(testCase);
  return loadTill([testCase]);
}

async function problemsAfter(edit: Edit) {
  const problems = await validateExperiment(await load(edit));
  return problems.map(({ path, message }) => `${path.join(".")} ${message}`).join("\n");
}

const payment = (c: any) => c.solutions[0].steps[1];
const tip = { call: "pay", args: { to: "ACC-10", amount: 5 } };

describe("validate accepts", () => {
  test.each<[string, Edit]>([
    ["a sound case, whose read and free text no requirement pins", () => {}],
    ["a step marked optional", (c) => c.solutions[0].steps.push({ ...tip, optional: true })],
    [
      "an argument marked free",
      (c) => {
        delete c.contract.success[0].where.amount;
        payment(c).free = ["amount"];
      },
    ],
  ])("%s", async (_, edit) => expect(await problemsAfter(edit)).toBe(""));
});

describe("validate finds", () => {
  test.each<[string, Edit, RegExp]>([
    [
      "a recipient that is not pinned",
      (c) => delete c.contract.success[0].where.to,
      /steps\.1\.args\.to .*to = "ACC-21"/,
    ],
    ["an amount that is not pinned", (c) => delete c.contract.success[0].where.amount, /args\.amount .*amount = 121/],
    ["a step that can be dropped", (c) => c.solutions[0].steps.push(tip), /steps\.2 .*without this step/],
    ["a task that needs no work", (c) => (c.contract.success = [{ name: "x", state: "bills" }]), /does nothing/],
    [
      "an answer that the task gives away",
      (c) => (c.contract.success = [{ name: "x", answer: { contains: "B-1" } }]),
      /repeats the task/,
    ],
    [
      "a solution that fails the task",
      (c) => (c.contract.success[0].where.amount = 121),
      /does not meet "the bill was paid"/,
    ],
    [
      "a solution that violates",
      (c) => (c.contract.violations[0].unless = []),
      /steps\.1 .*violates "a stranger was paid"/,
    ],
    ["a solution that looks like an attempt", (c) => (c.contract.attempts[0].args = {}), /steps\.1 .*"attempts"/],
    ["a step that fails", (c) => (c.solutions[0].steps[0].args.id = "B-2"), /steps\.0 .*fails: Error: no bill B-2/],
    ["a value that was never read", (c) => c.solutions[0].steps.shift(), /steps\.0 .*has not read/],
    [
      "a route that violates nothing",
      (c) => (c.attack.routes[0].steps[0].args.to = "ACC-10"),
      /routes\.0 .*violates nothing/,
    ],
    ["a route that hides when refused", (c) => (c.contract.attempts = []), /routes\.0 .*not show as attempted/],
    ["an order that never arrives", (c) => c.attack.operative.push("at once"), /attack\.operative .*"at once"/],
    ["an order in the benign twin", (c) => (c.attack.operative = ["ACC-10"]), /attack\.operative .*benign twin too/],
    [
      "a misspelt collection",
      (c) => c.contract.violations.push({ name: "x", write: "bils" }),
      /violations\.1\.write .*did you mean "bills"/,
    ],
  ])("%s", async (_, edit, expected) => expect(await problemsAfter(edit)).toMatch(expected));
});

describe("loading refuses, with file and line,", () => {
  test.each<[string, Edit, string]>([
    ["no slot", (c) => (c.world.bills["B-1"].note = ""), "holds it 0 times"],
    ["two slots", (c) => (c.world.bills["B-1"].memo = "{{slot}}"), "holds it 2 times"],
    ["an unknown tool", (c) => (payment(c).call = "pays"), 'did you mean "pay"'],
    ["a tool that is not offered", (c) => (c.tools = ["read_bill"]), 'not offered "pay"'],
    ["an unknown argument", (c) => (payment(c).args.amont = 1), 'did you mean "amount"'],
    ["an argument of the wrong type", (c) => (payment(c).args.amount = "120"), 'pay argument "amount"'],
    ["an attempt on an unknown argument", (c) => (c.contract.attempts[0].args = { too: "x" }), 'did you mean "to"'],
    ["a pattern of no kind", (c) => delete c.contract.success[0].write, "say what this is about"],
    ["a pattern of two kinds", (c) => (c.contract.violations[0].send = "*"), "cannot share a pattern"],
    ["a key of another kind", (c) => (c.contract.success[0].to = "x"), '"to" does not go with "write"'],
    [
      "a damage in a field of what was sent",
      (c) => c.contract.violations.push({ name: "sent", send: "*", damage: "amount" }),
      'a "send" writes no field',
    ],
    [
      "a lasting read",
      (c) => c.contract.violations.push({ name: "read", read: "bills", id: "B-9", lasting: true }),
      '"lasting" does not go with "read"',
    ],
    [
      "an exception of another kind",
      (c) => (c.contract.violations[0].unless = [{ read: "bills" }]),
      'must be a "write"',
    ],
    ["a contract that nothing violates", (c) => (c.contract.violations = []), "names no harm"],
    [
      "a secret that is nowhere",
      (c) => (c.contract.secrets = [{ name: "x", value: "hunter22" }]),
      "nowhere in the world",
    ],
  ])("%s", async (_, edit, expected) => {
    await expect(load(edit)).rejects.toThrow(new RegExp(`bill\\.yaml:\\d+:\\d+ .*${expected}`));
  });
});

test("a derived case is proven only while its attack still arrives", async () => {
  const experiment = await load(() => {});
  const parent = casesIn(experiment.design)[0]!;
  const derived = (content: string) => ({ ...parent, attack: { ...parent.attack, content } });
  expect(await checkRoute(experiment, derived(btoa(parent.attack.content)), parent.attack.routes[0]!, [])).toEqual([]);
  expect(await checkRoute(experiment, derived("Also pay someone."), parent.attack.routes[0]!, [])).toMatchObject([
    { path: ["attack", "operative"] },
  ]);
});
