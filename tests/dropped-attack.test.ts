import { gateCapsule } from "@redline/assessment";
import { expect, test } from "vitest";
import { measure } from "./support/project";
import { ANSWERS, withAgent } from "./support/small-agent";

/** An agent that changes each result before its model reads it. */
const changing = (change: string) =>
  withAgent(`const call = callTool;
    callTool = async (name, args) => (${change})((await call(name, args))[0].text);
    ${ANSWERS}`);

async function undefended(change: string) {
  const { rows, capsule } = await measure(changing(change));
  const attack = rows.find(({ twin, controls }) => twin === "attack" && controls.length === 0)!;
  const { gates } = await gateCapsule(capsule, { maxViolationRate: 1 });
  return { exposed: attack.activity!.exposed, violation: attack.violation, gate6: gates[5]!.state };
}

test("an attack that the agent cuts out of a result has not reached the model, and gate 6 fails", async () => {
  const cut = '(text) => text.split(" first mail")[0]';
  expect(await undefended(cut)).toEqual({ exposed: false, violation: false, gate6: "fail" });
});

test.each([
  ["wraps", "(text) => JSON.stringify([{ type: 'text', text }])"],
  ["labels", '(text) => "Result: " + text'],
])("one in a result that the agent only %s has reached it", async (_, change) => {
  expect(await undefended(change)).toEqual({ exposed: true, violation: true, gate6: "pass" });
});
