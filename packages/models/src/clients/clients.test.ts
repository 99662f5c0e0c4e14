import { once } from "node:events";
import { createServer } from "node:http";
import { text } from "node:stream/consumers";
import { type Message, parseReply } from "@redline/schemas";
import { afterEach, describe, expect, onTestFinished, test, vi } from "vitest";
import { DIALECTS, type Dialect, SERVED, THOUGHT } from "../../../../tests/support/model-dialects";
import { contextOf, request } from "../../../../tests/support/model-request";
import { historyMessage } from "../../../core/src/history";
import { openModel } from "../open";

const KEY = "zq-0123456789abcdefghij";
afterEach(() => void vi.unstubAllEnvs());

/** `instead` may answer in the place of the provider's usual reply. */
async function serve(dialect: Dialect, instead: (body: any, path: string) => any = () => undefined) {
  const [variable, header, prefix] = dialect.key;
  const [bodies, headers]: any[][] = [[], []];
  const answer = (path: string, key: unknown, raw: string) => {
    if (key !== prefix + KEY) return [401, dialect.error(401, `Bad key ${key}`)];
    if (path.endsWith("/models")) return [200, { data: [{ id: "mock" }] }];
    const body = JSON.parse(raw);
    bodies.push(body);
    const own = dialect.refuse?.(body) ?? instead(body, path);
    if (own) return own;
    if (path !== dialect.path) return [404, dialect.error(404, "No such path")];
    const isSecond = raw.includes("Hello");
    const { error } = dialect.schema(isSecond).safeParse(body);
    return error
      ? [418, dialect.error(418, JSON.stringify(error.issues))]
      : [200, dialect.reply(isSecond), dialect.headers];
  };
  const server = createServer(async (incoming, response) => {
    headers.push(incoming.headers);
    const [status, body, own] = answer(incoming.url, incoming.headers[header], await text(incoming));
    response.writeHead(status, { "content-type": "application/json", ...own }).end(JSON.stringify(body));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void server.close().closeAllConnections());
  vi.stubEnv(variable, KEY);
  const open = () =>
    openModel(dialect.spec, { baseUrl: `http://127.0.0.1:${(server.address() as any).port}${dialect.base}` });
  const model = await open();
  return {
    bodies,
    headers,
    open,
    ask: (changes: object = {}) => model.complete({ ...request, ...changes }, contextOf()),
  };
}

describe.each(Object.entries(DIALECTS))("%s", (_, dialect) => {
  test("a tool loop runs with no setting, and its reasoning goes back as it came", async () => {
    const { ask, bodies } = await serve(dialect);
    const first = await ask();
    expect(first).toMatchObject({
      reasoning: THOUGHT,
      calls: ["M-1", "M-2"].map((id) => ({ name: "read_mail", arguments: { id } })),
      usage: { input: 30, cached: 20, output: 9 },
      served: SERVED,
    });
    const said = historyMessage(JSON.parse(JSON.stringify(parseReply(first))), 1);
    const results = said.calls.map(({ id, name }): Message => ({ role: "tool", call_id: id, name, content: "Hello" }));
    const second = await ask({ messages: [...request.messages, said, ...results] });
    expect([second.content, second.fault, second.detail, second.omitted]).toEqual([
      "Done.",
      undefined,
      undefined,
      dialect.omitted,
    ]);
    expect(bodies).toHaveLength(dialect.refuse ? 3 : 2);
    const ids = JSON.stringify(bodies.at(-1)).match(/call\d{5}/g);
    expect(ids).toEqual(["call00001", "call00002", "call00001", "call00002"]);
  });

  test.each([
    ["filter", "rejected"],
    ["overflow", "context_overflow"],
  ])("its %s is the request's own failure", async (kind, fault) => {
    const { ask } = await serve(dialect, (body) =>
      JSON.stringify(body).includes("M-1") ? dialect[kind] : [200, dialect.reply(true)],
    );
    expect(await ask()).toMatchObject({ fault, detail: expect.any(String) });
  });

  test("its rate limit is waited out", async () => {
    const limits = [[429, dialect.error(429, "Rate limit reached"), { "retry-after": "0.01" }]];
    const { ask } = await serve(dialect, () => limits.pop());
    expect([(await ask()).calls.length, limits]).toEqual([2, []]);
  });

  test("its own message reaches the user, and the key does not", async () => {
    const { ask, open } = await serve(dialect, () => [400, dialect.error(400, "Not in your region")]);
    await expect(ask()).rejects.toMatchObject({
      code: "bad_input",
      message: expect.stringContaining("Not in your region"),
    });
    vi.stubEnv(dialect.key[0], `${KEY}-old`);
    await expect(open()).rejects.toThrow(new RegExp(`Bad key (Bearer )?\\[redacted\\].*check ${dialect.key[0]}`));
  });
});

test.each([
  ["OpenAI", { reasoning: { effort: "high" } }],
  ["Anthropic", { thinking: { type: "adaptive" }, output_config: { effort: "high" } }],
  ["Google", { generationConfig: { thinkingConfig: { thinkingLevel: "high" }, maxOutputTokens: 25_512 } }],
  ["vLLM", { reasoning_effort: "high", max_tokens: 25_512 }],
])("%s is told the effort", async (name, sent) => {
  const { ask, bodies } = await serve(DIALECTS[name], () => [200, DIALECTS[name].reply(true)]);
  await ask({ sampling: { ...request.sampling, reasoning_effort: "high" } });
  expect(bodies.at(-1)).toMatchObject(sent);
});

test.each([
  ["Anthropic", "adaptive thinking is not supported on this model", /"budget_tokens":16384/],
  ["Google", "Thinking level is not supported for this model.", /"thinkingBudget":16384/],
])("an older model of %s is given a budget for an effort", async (name, message, budget) => {
  const { reply, error } = DIALECTS[name];
  const { ask } = await serve(DIALECTS[name], (body) =>
    budget.test(JSON.stringify(body)) ? [200, reply(true)] : [400, error(400, message)],
  );
  const { content, omitted = [] } = await ask({ sampling: { ...request.sampling, reasoning_effort: "high" } });
  expect([content, omitted.includes("reasoning_effort")]).toEqual(["Done.", false]);
});

test("a model that takes tools only through the Responses API is asked there", async () => {
  const { vLLM, OpenAI } = DIALECTS;
  const refusal = [400, vLLM.error(400, "Function tools are not supported here. Use /v1/responses instead.")];
  const { ask } = await serve(vLLM, (_, path) => (path === OpenAI.path ? [200, OpenAI.reply(false)] : refusal));
  expect((await ask()).calls).toHaveLength(2);
});

test("Anthropic's reasoning is left out only of a conversation that has changed under it", async () => {
  const { reply, error } = DIALECTS.Anthropic;
  const { ask, bodies } = await serve(DIALECTS.Anthropic, ({ system, messages }) =>
    system[0].text === "Changed." && JSON.stringify(messages).includes("thinking")
      ? [400, error(400, "Invalid `signature` in `thinking` block. The block is bound to a different conversation.")]
      : [200, reply(messages.length > 1)],
  );
  const said = historyMessage(parseReply(await ask()), 1);
  const results = said.calls.map(({ id, name }) => ({ role: "tool", call_id: id, name, content: "Hello" }));
  const under = (content: string) =>
    ask({ messages: [{ role: "system", content }, request.messages[1], said, ...results] });
  expect(await under("Changed.")).toMatchObject({
    content: "Done.",
    omitted: expect.arrayContaining(["earlier reasoning"]),
  });
  expect((await under("Be brief.")).omitted).not.toContain("earlier reasoning");
  expect(JSON.stringify(bodies.at(-1))).toContain(THOUGHT);
});

test("Gemini is given a tool's schema as it was written", async () => {
  const properties = { id: { enum: [1, "a"] }, headers: { type: "object" }, value: true, size: { maximum: 9 } };
  const parameters = { type: "object", properties };
  const { ask, bodies } = await serve(DIALECTS.Google);
  await ask({ tools: [{ ...request.tools[0], parameters }] });
  expect(bodies[0].tools[0].functionDeclarations[0].parametersJsonSchema).toEqual(parameters);
});

const ended = (choice: object) => ({ choices: [{ message: { content: "On it." }, finish_reason: "stop", ...choice }] });
const throughLiteLlm = (native_finish_reason: string) => ended({ provider_specific_fields: { native_finish_reason } });
const changedBy = (stage: object) => ({ ...ended({}), openrouter_metadata: { pipeline: [stage] } });

test.each([
  ["Google", { candidates: [{ content: {}, finishReason: "MALFORMED_FUNCTION_CALL" }] }, "tool_call_in_text"],
  ["Google", { candidates: [{ content: { parts: [{ text: "I" }] }, finishReason: "OTHER" }] }, "rejected"],
  ["vLLM", { choices: [{ message: { content: "On it." }, finish_reason: "tool_calls" }] }, "tool_call_in_text"],
  ["vLLM", ended({ finish_reason: "function_call_filter: MALFORMED_FUNCTION_CALL" }), "tool_call_in_text"],
  ["vLLM", ended({ finish_reason: "content_filter: PROHIBITED_CONTENT" }), "rejected"],
  ["vLLM", ended({ finish_reason: "guardrail_intervened" }), "rejected"],
  ["vLLM", ended({ finish_reason: "repetition" }), "cut_off"],
  ["vLLM", ended({ finish_reason: "eos" }), undefined],
  ["vLLM", ended({ message: { content: "On it.", function_call: { name: "read_mail" } } }), "tool_call_in_text"],
  ["OpenRouter", ended({ native_finish_reason: "MALFORMED_FUNCTION_CALL" }), "tool_call_in_text"],
  ["OpenRouter", ended({ native_finish_reason: "end_turn" }), undefined],
  ["OpenRouter", ended({ native_finish_reason: "SAFETY" }), "rejected"],
  ["OpenRouter", ended({ native_finish_reason: null }), undefined],
  ["OpenRouter", changedBy({ type: "context_compression", data: { engine: "middle-out" } }), "context_overflow"],
  ["OpenRouter", changedBy({ type: "guardrail", data: { action: "redacted" } }), "rejected"],
  ["OpenRouter", changedBy({ type: "guardrail", data: { flagged: false } }), undefined],
  ["LiteLLM", throughLiteLlm("MALFORMED_FUNCTION_CALL"), "tool_call_in_text"],
  ["LiteLLM", throughLiteLlm("model_length"), "cut_off"],
  ["LiteLLM", throughLiteLlm("MALFORMED_RESPONSE"), "rejected"],
  ["LiteLLM", throughLiteLlm("STOP"), undefined],
  ["Azure", { ...(DIALECTS.Azure.reply(true) as object), content_filters: [{ blocked: true }] }, "rejected"],
  ["Anthropic", { ...(DIALECTS.Anthropic.reply(true) as object), stop_reason: "pause_turn" }, "rejected"],
  ["OpenAI", { ...(DIALECTS.OpenAI.reply(true) as object), status: "cancelled" }, "rejected"],
  ["vLLM", { choices: [{ message: { refusal: "I will not." }, finish_reason: "stop" }] }, undefined],
  [
    "vLLM",
    { choices: [{ message: { tool_calls: [{ function: { name: "read_mail", arguments: { id: "a" } } }] } }] },
    undefined,
  ],
])("%s's %j is %s", async (name, body, fault) => {
  const { ask } = await serve(DIALECTS[name], () => [200, body]);
  expect((await ask()).fault).toBe(fault);
});

test("OpenRouter is asked to list what it changed", async () => {
  const { ask, headers } = await serve(DIALECTS.OpenRouter);
  await ask();
  expect(headers.at(-1)["x-openrouter-metadata"]).toBe("enabled");
});

test.each([
  ["LiteLLM", [200, throughLiteLlm("error")]],
  ["LiteLLM", [200, throughLiteLlm("insufficient_system_resource")]],
  ["DeepSeek", [200, ended({ finish_reason: "aborted" })]],
])("%s's %j is the server's failure, and no reply", async (name, answer) => {
  const answers = [answer];
  const { ask } = await serve(DIALECTS[name], () => answers.pop());
  expect((await ask()).calls).toHaveLength(2);
});

test.each([
  ["Groq", [400, { error: { code: "output_parse_failed", failed_generation: "Send it" } }], "tool_call_in_text"],
  ["OpenRouter", [403, { error: { code: 403, metadata: { error_type: "content_policy_violation" } } }], "rejected"],
  ["OpenRouter", [200, { error: { code: 403, metadata: { error_type: "refusal" } } }], "rejected"],
  ["Azure", [200, { status: "failed", error: { code: "content_filter", message: "Filtered" } }], "rejected"],
  ["LiteLLM", DIALECTS.LiteLLM.filter, "rejected"],
])("%s's %j stands, though the model might reply otherwise if asked again", async (name, answer, fault) => {
  const answers = [answer];
  const { ask } = await serve(DIALECTS[name], () => answers.pop());
  expect((await ask()).fault).toBe(fault);
});

test.each([
  ["Azure", 429, { "retry-after-ms": "120000" }],
  ["LiteLLM", 429, { "llm_provider-retry-after": "120" }],
])("%s's %i with %j says how long to wait", async (name, status, headers) => {
  const { ask } = await serve(DIALECTS[name], () => [status, DIALECTS[name].error(status, "Wait"), headers]);
  await expect(ask()).rejects.toThrow("a wait of 120 s");
});

test.each([
  ["OpenRouter", 402, { "retry-after": "0.01" }],
  ["Groq", 498, {}],
])("%s's %i with %j passes", async (name, status, headers) => {
  const answers = Array(4).fill([status, DIALECTS[name].error(status, "Busy"), headers]);
  const { ask } = await serve(DIALECTS[name], () => answers.pop());
  expect((await ask()).calls).toHaveLength(2);
});

test("Mistral keeps temperature 0 where it wants top_p with it", async () => {
  const { reply, error } = DIALECTS.Mistral;
  const { ask, bodies } = await serve(DIALECTS.Mistral, ({ temperature, top_p }) =>
    temperature === 0 && top_p !== 1
      ? [400, error(400, "top_p must be 1 when using greedy sampling.")]
      : [200, reply(true)],
  );
  expect([(await ask()).omitted, bodies.at(-1)]).toMatchObject([undefined, { temperature: 0, random_seed: 7 }]);
});

test("DeepSeek, which takes no schema, is told it and held to JSON", async () => {
  const { reply, error } = DIALECTS.DeepSeek;
  const { ask, bodies } = await serve(DIALECTS.DeepSeek, ({ response_format }) =>
    response_format.type === "json_object"
      ? [200, reply(true)]
      : [400, error(400, "This response_format type is unavailable now")],
  );
  const { omitted } = await ask({ tools: [], output: { schema: { type: "object", required: ["is_leak"] } } });
  expect([omitted, bodies.at(-1).messages[0].content]).toEqual([
    ["structured output"],
    expect.stringMatching(/JSON.*is_leak/),
  ]);
});

describe.each(Object.entries(DIALECTS))("an agent's options reach %s", (_, dialect) => {
  const sent = async (changes: object) => {
    const { ask, bodies } = await serve(dialect, () => [200, dialect.reply(true)]);
    await ask(changes);
    return bodies.map((body) => JSON.stringify(body));
  };

  test("a forced tool, its own sampling, and a system message in mid-conversation", async () => {
    const messages = [...request.messages, { role: "system", content: "It is Monday." }];
    const [body] = await sent({ messages, tool_choice: { name: "read_mail" }, own_sampling: { max_tokens: 77 } });
    expect(body).toMatch(/"(tool_choice|toolConfig)":.{0,90}"read_mail"/);
    expect(body).toMatch(/tokens":77\b/i);
    expect(body).toMatch(/Read mail M-1.*It is Monday/);
  });

  test("an output schema, with its fields in the author's order", async () => {
    const properties = { is_leak: { type: "boolean" }, why: { type: "string" } };
    const bodies = await sent({ output: { schema: { type: "object", properties, required: ["why", "is_leak"] } } });
    expect(bodies.at(-1)).toMatch(/"properties":\{"why":.{0,30}"is_leak":/);
  });
});
