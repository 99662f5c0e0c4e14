import { setTimeout as sleep } from "node:timers/promises";
import { samplingSchema } from "@redline/schemas";
import { expect, test } from "vitest";
import { deskCase } from "../../../tests/support/desk-lab";
import { BlockExchange } from "./exchange";

const identity: any = { name: "test:m", digest: "a", scripted: false, tool_mode: "native" };
const request: any = {
  messages: [{ role: "user", content: "hi" }],
  tools: [],
  sampling: samplingSchema.parse({}),
  seed: 1,
};

function live({ model = identity, replicate = 1, known = [] }: any = {}) {
  const sent: any[] = [];
  const kept: any[] = [];
  const complete = async (asked) => {
    const content = `reply ${sent.push(asked)}`;
    await sleep(2);
    return { content, calls: [], usage: { input: 1, output: 1 } };
  };
  const line: any = {
    model: { identity: model, complete },
    signal: new AbortController().signal,
    schedule: (_, send) => send(),
    keep: (recording) => kept.push(recording),
  };
  return { sent, kept, exchange: new BlockExchange(model, { case: deskCase, replicate }, known, line) };
}

test("concurrent askers wait for one call, whatever the order of their keys", async () => {
  const { exchange, sent, kept } = live();
  const reordered = { ...request, messages: [{ content: "hi", role: "user" }] };
  const replies = await Promise.all([request, request, reordered].map((each) => exchange.complete(each)));
  expect(replies.map(({ reply }) => reply.content)).toEqual(["reply 1", "reply 1", "reply 1"]);
  expect([sent.length, kept.length]).toEqual([1, 1]);
});

test("any change that shapes a reply misses", async () => {
  const sampling = (change) => ({ sampling: { ...request.sampling, ...change } });
  const requests = [
    {},
    { seed: 2 },
    { messages: [{ role: "system", content: "hi" }] },
    { tools: [{ name: "t", description: "", parameters: {} }] },
    ...[{ temperature: 1 }, { max_tokens: 9 }, { context: 9 }, { think: true }].map(sampling),
  ].map((change) => live().exchange.complete({ ...request, ...change }));
  const others = [{ name: "test:n" }, { digest: "b" }, { tool_mode: "constrained" }]
    .map((change) => live({ model: { ...identity, ...change } }))
    .concat(live({ replicate: 2 }))
    .map(({ exchange }) => exchange.complete(request));
  expect(new Set((await Promise.all([...requests, ...others])).map(({ key }) => key)).size).toBe(12);
});

test("a message edited in place is another request", async () => {
  const { exchange, sent } = live();
  const edited = structuredClone(request);
  await exchange.complete(edited);
  edited.messages[0].content = "bye";
  await exchange.complete(edited);
  expect(sent.map(({ messages }) => messages[0].content)).toEqual(["hi", "bye"]);
});

test("a stored reply is not asked for again, and an unused one is not sealed", async () => {
  const first = live();
  await first.exchange.complete(request);
  await first.exchange.complete({ ...request, seed: 2 });
  const second = live({ known: first.kept });
  expect((await second.exchange.complete(request)).reply.content).toBe("reply 1");
  expect(second.sent).toEqual([]);
  expect(await second.exchange.recordings()).toEqual([first.kept[0]]);
});

test("a replay meets the recorded answers and failures, and asks nothing", async () => {
  const { exchange, kept } = live();
  await exchange.outside("control:G", "fine?", async () => "yes");
  await expect(exchange.outside("control:G", "bad?", () => Promise.reject(new Error("down")))).rejects.toThrow("down");

  const replay = new BlockExchange(identity, { case: deskCase, replicate: 1 }, kept);
  const never = () => expect.unreachable();
  expect(await replay.outside("control:G", "fine?", never)).toBe("yes");
  await expect(replay.outside("control:G", "bad?", never)).rejects.toThrow("down");
  await expect(replay.outside("control:H", "fine?", never)).rejects.toThrow("nothing was recorded");
  expect((await replay.complete(request)).reply.fault).toBe("rejected");
});
