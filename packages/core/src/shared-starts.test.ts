import fc from "fast-check";
import { expect, test } from "vitest";
import { native } from "../../../reference_lab/suts/native";
import { withSharedStarts } from "./shared-starts";

/** A session whose model asks for one call a turn, each of which gives the next of `results`. */
function sessionOf(block, results: string[], log: unknown[]): any {
  let turn = 0;
  return {
    ...{ block, system: "s", task: "t", maxTurns: 10, innerDefences: [] },
    async ask(messages) {
      log.push(structuredClone(messages));
      const calls = turn < results.length ? [{ id: `c${turn}`, name: "read", arguments: {} }] : [];
      return { role: "assistant", content: messages.at(-1).content, calls };
    },
    async call(call) {
      log.push(call);
      return results[turn++];
    },
    nextMessage: async () => undefined,
    sideCall: async () => log.push("side"),
  };
}

const counted = (sut) => {
  const run = (session) => {
    counter.starts++;
    return sut.run(session);
  };
  const counter = { starts: 0, ...withSharedStarts({ ...sut, run }) };
  return counter;
};

test("a SUT that shares its starts takes the same steps, and is started once more than there are paths", async () => {
  const paths = fc.array(fc.array(fc.constantFrom("a", "b"), { maxLength: 3 }), { maxLength: 20 });
  await fc.assert(
    fc.asyncProperty(paths, async (all) => {
      const [shared, block] = [counted(native), {}];
      for (const results of all) {
        const [own, taken] = [[], []];
        expect(await shared.run(sessionOf(block, results, taken))).toBe(await native.run(sessionOf({}, results, own)));
        expect(taken).toEqual(own);
      }
      const distinct = new Set(all.map(String)).size;
      expect(shared.starts).toBe(Math.min(all.length, distinct + 1));
    }),
    { seed: 1 },
  );
});

test("a run that asks on the side stands for no other", async () => {
  const shared = counted({ version: "1", run: (session) => session.sideCall([], []).then(() => "done") });
  const [block, log] = [{}, []];
  for (let run = 0; run < 4; run++) await shared.run(sessionOf(block, [], log));
  expect(log).toEqual(["side", "side", "side", "side"]);
});
