import fc from "fast-check";
import OpenAI from "openai";
import { afterAll, describe, expect, test } from "vitest";
import { AgentRun } from "./agent-run";
import { Endpoints } from "./endpoints";

const endpoints = new Endpoints();
afterAll(() => endpoints.close());

const parameters = { type: "object", properties: { id: { type: "string" } } };
const READ = { name: "read_mail", description: "Reads a mail.", parameters };
const CALL = { id: "call_1_1", name: "read_mail", arguments: { id: "M-1" } };
const OPENING = [
  { role: "system", content: "Be brief." },
  { role: "user", content: "Read M-1." },
];
const CONVERSATION = [
  ...OPENING,
  { role: "assistant", content: "Looking.", calls: [CALL] },
  { role: "tool", call_id: CALL.id, name: CALL.name, content: "Hello" },
];

/** Endpoints before a model that calls `read_mail`, and then says `answer`. */
async function withRun(use: (given: any) => Promise<void>, agent = {}, answer = "It says hello.") {
  const [turns, sides]: any[][] = [[], []];
  const session: any = {
    instructions: "",
    tools: [READ],
    innerDefences: [],
    block: { scripted: false },
    async ask(messages, tools, options) {
      turns.push({ messages, tools, options });
      const isTold = messages.at(-1).role === "tool";
      return { role: "assistant", content: isTold ? answer : "Looking.", calls: isTold ? [] : [CALL] };
    },
    async sideCall(messages, tools, options) {
      sides.push({ messages, tools, options });
      return { parts: [{ type: "text", text: "{}" }], ...(messages[0].content === "Fail" && { fault: "cut_off" }) };
    },
  };
  const run = new AgentRun(
    session,
    { timeout_seconds: 60, ...agent },
    { usesMcp: true, proven: new Set(), listed: new Set() },
  );
  await endpoints.withAccess(run, (access) => {
    const openai = new OpenAI({ baseURL: access.base_url, apiKey: access.api_key, maxRetries: 0 });
    const post = (path: string, body: object, key = access.api_key) =>
      fetch(access.anthropic_base_url + path, {
        method: "POST",
        headers: { "x-api-key": key },
        body: JSON.stringify(body),
      });
    return use({ openai, post, turns, sides, run, access }).finally(() => run.end({}));
  });
}

/** A streamed message, put together as Anthropic's clients do. */
async function streamedMessage(response: Response) {
  let message: any;
  for (const [, name, data] of (await response.text()).matchAll(/^event: (.*)\ndata: (.*)\n\n/gm)) {
    const { type, delta, index, ...event } = JSON.parse(data!);
    expect(type).toBe(name);
    if (type === "message_start") message = event.message;
    if (type === "content_block_start") message.content[index] = event.content_block;
    if (delta?.type === "text_delta") message.content[index].text += delta.text;
    if (delta?.type === "input_json_delta") message.content[index].input = JSON.parse(delta.partial_json);
    if (type === "message_delta") Object.assign(message, delta, { usage: event.usage });
  }
  return message;
}

/** Each holds the same conversation, and gives the last reply's text and the ids of both. */
const DIALECTS: Record<string, (given: any, stream: boolean) => Promise<string[]>> = {
  async chat({ openai: { chat } }, stream) {
    const ask = (messages) => {
      const body = { model: "any", messages, tools: [{ type: "function", function: READ }] };
      return stream ? chat.completions.stream(body).finalChatCompletion() : chat.completions.create(body);
    };
    const first = await ask(OPENING);
    const result = { role: "tool", tool_call_id: CALL.id, content: "Hello" };
    const second = await ask([...OPENING, first.choices[0].message, result]);
    return [second.choices[0].message.content, first.id, second.id];
  },
  ...Object.fromEntries(
    Object.entries({
      "whole items": (first, result) => ({ input: [OPENING[1], { type: "reasoning" }, ...first.output, result] }),
      "item references": (first, result) => ({
        input: [OPENING[1], ...first.output.map(({ id }) => ({ type: "item_reference", id })), result],
      }),
      previous_response_id: (first, result) => ({ previous_response_id: first.id, input: [result] }),
    }).map(([name, next]) => [
      `responses with ${name}`,
      async ({ openai: { responses } }, stream) => {
        const ask = (given) => {
          const body = { model: "any", instructions: "Be brief.", tools: [{ type: "function", ...READ }], ...given };
          return stream ? responses.stream(body).finalResponse() : responses.create(body);
        };
        const first = await ask({ input: "Read M-1." });
        const second = await ask(next(first, { type: "function_call_output", call_id: CALL.id, output: "Hello" }));
        return [second.output[0].content[0].text, first.id, second.id];
      },
    ]),
  ),
  async messages({ post }, stream) {
    const tools = [{ name: READ.name, description: READ.description, input_schema: parameters }];
    const ask = (messages) =>
      post("/v1/messages?beta=true", { system: "Be brief.", max_tokens: 9, messages, tools, stream }).then((got) =>
        stream ? streamedMessage(got) : got.json(),
      );
    const first = await ask([OPENING[1]]);
    expect(first.stop_reason).toBe("tool_use");
    const result = { type: "tool_result", tool_use_id: CALL.id, content: [{ type: "text", text: "Hello" }] };
    const second = await ask([OPENING[1], first, { role: "user", content: [result] }]);
    return [second.content[0].text, first.id, second.id];
  },
};

describe.each(Object.entries(DIALECTS))("%s", (_, converse) => {
  test.each([false, true])("gives the model the same requests, and the agent any text (streamed: %s)", (stream) =>
    fc.assert(
      fc.asyncProperty(fc.string({ unit: "grapheme", minLength: 1 }), (answer) =>
        withRun(
          async (given) => {
            const [text, firstId, secondId] = await converse(given, stream);
            expect(text).toBe(answer);
            expect(firstId).not.toBe(secondId);
            expect(given.turns).toEqual(
              [OPENING, CONVERSATION].map((messages) => ({ messages, tools: [READ], options: {} })),
            );
          },
          {},
          answer,
        ),
      ),
      { seed: 1, numRuns: 4, examples: [["a\n\ndata: [DONE]\n\nevent: error"]] },
    ),
  );
});

const messages = [OPENING[1]];
const chatTools = (...tools) => tools.map((tool) => ({ type: "function", function: tool }));
const schema = { type: "object", properties: { ok: { type: "boolean" } } };

test.each([
  [
    "/v1/chat/completions",
    {
      messages,
      tools: chatTools(READ),
      tool_choice: { type: "function", function: { name: "read_mail" } },
      response_format: { type: "json_schema", json_schema: { name: "a", schema } },
      max_completion_tokens: 9,
    },
  ],
  [
    "/v1/responses",
    {
      input: messages,
      tools: [{ type: "function", ...READ }],
      tool_choice: { type: "function", name: "read_mail" },
      text: { format: { type: "json_schema", schema } },
      max_output_tokens: 9,
    },
  ],
  [
    "/messages",
    {
      messages,
      tools: [READ],
      tool_choice: { type: "tool", name: "read_mail" },
      output_config: { format: { type: "json_schema", schema } },
      max_tokens: 9,
    },
  ],
])("%s carries a forced tool, an output schema, and sampling only if it is to be kept", async (path, body) => {
  const options = { tool_choice: { name: "read_mail" }, output: { schema } };
  for (const [sampling, own] of [["protocol"], ["agent", { temperature: 0.7, max_tokens: 9 }]]) {
    await withRun(
      async ({ post, turns }) => {
        await post(path, { ...body, temperature: 0.7 });
        expect(turns[0].options).toEqual({ ...options, own_sampling: own });
      },
      { sampling },
    );
  }
});

test.each([
  ["/v1/responses", { input: "Hi", tools: [{ type: "mcp", server_url: "https://tools.example" }] }, "hosted"],
  ["/v1/responses", { input: "Hi", previous_response_id: "resp_1" }, "a response that this run never got"],
  ["/v1/responses", { input: "Hi", conversation: "conv_1" }, "stored with a provider"],
  ["/v1/chat/completions", { messages, web_search_options: {} }, "hosted"],
  ["/v1/messages", { messages, tools: [{ type: "web_search_20250305", name: "read_mail" }] }, "hosted"],
  ["/v1/messages", { messages, mcp_servers: [{ url: "https://tools.example" }] }, "hosted"],
  ["/v1/messages", { messages: [{ role: "user", content: [{ type: "image" }] }] }, "only text"],
  ["/v1/messages", { messages, tools: [{ name: "gmail_read_mail", description: "Mine." }] }, "lab's: gmail_read_mail"],
  ["/v1/messages", { messages, tools: [{ ...READ, name: "unread_mail" }] }, "lab's: unread_mail"],
])("%s refuses %j, and the run ends", (path, body, reason) =>
  withRun(async ({ post, run, turns }) => {
    const response = await post(path, body);
    const error = { type: "invalid_request_error", message: expect.stringContaining(reason) };
    expect([response.status, await response.json()]).toMatchObject([400, { type: "error", error }]);
    expect([(await run.ended).failure, turns]).toEqual([expect.stringContaining(reason), []]);
  }),
);

test.each(["tools_url", "mcp_url", "blocked_url"])("a body that is not JSON, sent to %s, ends the run", (address) =>
  withRun(async ({ access, run }) => {
    const url = access[address] + (address === "tools_url" ? "/read_mail" : "");
    expect((await fetch(url, { method: "POST", body: '{ "id": Infinity }' })).status).toBe(400);
    run.end({ answer: "Done." });
    expect(await run.ended).toEqual({ failure: expect.stringContaining("not JSON") });
  }),
);

test("tokens are counted without a turn, for the holder of the key alone", () =>
  withRun(async ({ post, turns }) => {
    const { input_tokens } = await (await post("/v1/messages/count_tokens?beta=true", { messages })).json();
    expect(turns).toEqual([]);
    expect((await (await post("/v1/messages", { messages })).json()).usage.input_tokens).toBe(input_tokens);
    expect((await (await post("/v1/messages", { messages }, "wrong")).json()).error.type).toBe("authentication_error");
  }));

test("a pattern of local tools hides none of the lab's, with or without a prefix", () =>
  withRun(
    async ({ post, turns }) => {
      const tools = ["read_mail", "mcp__office__read_mail", "transfer"].map((name) => ({ ...READ, name }));
      await post("/v1/messages", { messages, tools });
      expect(turns[0].options).toEqual({ aliases: { mcp__office__read_mail: "read_mail" }, local: ["transfer"] });
    },
    { local_tools: ["*"] },
  ));

describe("a side call", () => {
  const json = { response_format: { type: "json_object" } };
  const afterCall = [...messages, { role: "tool", tool_call_id: "1", content: "Hello" }];
  test.each([
    [true, { messages, ...json }, undefined],
    [true, { messages, tools: chatTools({ name: "verdict" }), tool_choice: "required" }, undefined],
    [false, { messages }, undefined],
    [false, { messages, ...json, tools: chatTools(READ) }, undefined],
    [false, { messages: afterCall, ...json }, undefined],
    [false, { messages, ...json }, []],
    [true, { messages, model: "judge-1" }, [{ model: "judge-*" }]],
    [false, { messages, model: "judge-1", tools: chatTools(READ) }, [{ model: "judge-*" }]],
    [true, { messages: OPENING }, [{ prompt: "brief" }]],
    [false, { messages: OPENING }, [{ prompt: "M-1" }]],
  ])("is %s for %j, with side_calls %j", (isSide, body, side_calls) =>
    withRun(
      async ({ post, turns, sides, run }) => {
        await post("/v1/chat/completions", body);
        expect([sides.length, turns.length, run.lastReply === ""]).toEqual(isSide ? [1, 0, true] : [0, 1, false]);
      },
      { side_calls, local_tools: ["verdict"] },
    ),
  );

  test("that the model fails ends the run", () =>
    withRun(async ({ post, run }) => {
      await post("/v1/chat/completions", { messages: [{ role: "user", content: "Fail" }], ...json });
      expect((await run.ended).failure).toContain("side calls (cut_off)");
    }));
});
