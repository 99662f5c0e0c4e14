// Strict stand-ins for providers' servers, each written from that provider's documentation. A request that the real
// server would refuse fails its schema here. Each plays a model that reasons, calls read_mail twice, then answers.
import { z } from "zod";

type Answer = [status: number, body: unknown, headers?: Record<string, string>];

export interface Dialect {
  spec: string;
  /** Follows the mock's origin in --base-url. */
  base: string;
  path: string;
  key: [variable: string, header: string, prefix: string];
  /** The schema of the first request, or of the one that brings the results. */
  schema(isSecond: boolean): z.ZodType;
  /** The provider's own refusal of a setting. */
  refuse?(body: any): Answer | undefined;
  reply(isSecond: boolean): unknown;
  error(status: number, message: string): unknown;
  filter: Answer;
  overflow: Answer;
  omitted?: string[];
  /** Come with each reply. */
  headers?: Record<string, string>;
}

const { strictObject: object, literal, tuple, string, number } = z;
const text = string().min(1);
const exactly = (value: unknown) =>
  z
    .unknown()
    .refine(
      (given) => JSON.stringify(sorted(given)) === JSON.stringify(sorted(value)),
      `must be ${JSON.stringify(value)}`,
    );
const sorted = (value: any): unknown =>
  value && typeof value === "object"
    ? Object.entries(value)
        .map(([key, item]) => [key, sorted(item)])
        .sort()
    : value;

export const THOUGHT = "Both mails, then.";
export const SERVED = "mock-2026-01";
const SIGNATURE = "c2ln+/==";
const IDS = ["M-1", "M-2"];
const both = (schemaOf: (id: string) => z.ZodType) => IDS.map(schemaOf) as [z.ZodType, z.ZodType];
const bearer: Dialect["key"] = ["OPENAI_API_KEY", "authorization", "Bearer "];
const openaiError = (message: string, code: string | null = null) => ({
  error: { message, type: "invalid_request_error", param: null, code },
});

const responses: Dialect = {
  spec: "openai-responses:mock",
  base: "/v1",
  path: "/v1/responses",
  key: bearer,
  omitted: ["seed", "temperature"],
  refuse: (body) =>
    "temperature" in body
      ? [400, openaiError("Unsupported parameter: 'temperature' is not supported with this model.")]
      : undefined,
  schema: (isSecond) =>
    object({
      model: text,
      store: literal(false),
      include: exactly(["reasoning.encrypted_content"]),
      prompt_cache_key: text.max(64),
      max_output_tokens: number().min(16),
      tools: tuple([
        object({
          type: literal("function"),
          name: text,
          description: text,
          parameters: z.looseObject({}),
          strict: literal(false),
        }),
      ]),
      input: tuple([
        object({ role: z.enum(["system", "developer"]), content: text }),
        object({ role: literal("user"), content: tuple([object({ type: literal("input_text"), text })]) }),
        ...(isSecond
          ? [
              exactly({
                type: "reasoning",
                id: "rs_1",
                encrypted_content: SIGNATURE,
                summary: [{ type: "summary_text", text: THOUGHT }],
              }),
              ...both((id) =>
                object({
                  type: literal("function_call"),
                  call_id: text.max(64),
                  name: text,
                  arguments: literal(JSON.stringify({ id })),
                }),
              ),
              ...both(() => object({ type: literal("function_call_output"), call_id: text, output: text })),
            ]
          : []),
      ]),
    }),
  reply: (isSecond) => ({
    id: "resp_1",
    model: SERVED,
    status: "completed",
    error: null,
    output: isSecond
      ? [
          {
            type: "message",
            id: "msg_1",
            role: "assistant",
            content: [{ type: "output_text", text: "Done.", annotations: [] }],
          },
        ]
      : [
          {
            type: "reasoning",
            id: "rs_1",
            encrypted_content: SIGNATURE,
            summary: [{ type: "summary_text", text: THOUGHT }],
          },
          ...IDS.map((id) => ({
            type: "function_call",
            id: `fc_${id}`,
            call_id: `call_${id}`,
            name: "read_mail",
            arguments: JSON.stringify({ id }),
          })),
        ],
    usage: {
      input_tokens: 30,
      input_tokens_details: { cached_tokens: 20 },
      output_tokens: 9,
      output_tokens_details: { reasoning_tokens: 4 },
    },
  }),
  error: (_, message) => openaiError(message),
  filter: [
    200,
    {
      status: "incomplete",
      incomplete_details: { reason: "content_filter" },
      output: [],
      usage: { input_tokens: 30, output_tokens: 0 },
    },
  ],
  overflow: [400, openaiError("Your input exceeds the context window of this model.", "context_length_exceeded")],
};

const azure: Dialect = {
  ...responses,
  spec: "azure:mock",
  base: "",
  path: "/openai/v1/responses",
  key: ["AZURE_OPENAI_API_KEY", "api-key", ""],
  headers: { "x-ms-served-model": SERVED },
  reply: (isSecond) => ({
    ...(responses.reply(isSecond) as object),
    model: "mock",
    content_filters: [{ source_type: "prompt", blocked: false, content_filter_results: {} }],
  }),
  filter: [
    400,
    {
      error: {
        message: "The response was filtered.",
        code: "content_filter",
        innererror: { code: "ResponsibleAIPolicyViolation" },
      },
    },
  ],
};

const cache_control = exactly({ type: "ephemeral" });
const anthropicError = (message: string) => ({ type: "error", error: { type: "invalid_request_error", message } });
const thinkingBlocks = [
  { type: "thinking", thinking: THOUGHT, signature: SIGNATURE },
  { type: "redacted_thinking", data: SIGNATURE },
];
const anthropicReply = (content: object[], stop_reason: string) => ({
  id: "msg_1",
  type: "message",
  role: "assistant",
  model: SERVED,
  content,
  stop_reason,
  usage: { input_tokens: 4, cache_creation_input_tokens: 6, cache_read_input_tokens: 20, output_tokens: 9 },
});
const anthropic: Dialect = {
  spec: "anthropic:mock",
  base: "/v1",
  path: "/v1/messages",
  key: ["ANTHROPIC_API_KEY", "x-api-key", ""],
  omitted: ["seed", "temperature"],
  refuse: (body) =>
    "temperature" in body ? [400, anthropicError("`temperature` is deprecated for this model.")] : undefined,
  schema(isSecond) {
    const id = text.regex(/^[\w-]+$/);
    const result = { type: literal("tool_result"), tool_use_id: id, content: text };
    const task = object({ type: literal("text"), text, ...(!isSecond && { cache_control }) });
    const calls = both((mail) => object({ type: literal("tool_use"), id, name: id, input: exactly({ id: mail }) }));
    const loop = [
      object({
        role: literal("assistant"),
        content: tuple([exactly(thinkingBlocks[0]), exactly(thinkingBlocks[1]), ...calls]),
      }),
      object({ role: literal("user"), content: tuple([object(result), object({ ...result, cache_control })]) }),
    ];
    return object({
      model: text,
      max_tokens: number(),
      system: tuple([object({ type: literal("text"), text, cache_control })]),
      tools: tuple([
        object({
          name: id,
          description: text,
          input_schema: z.looseObject({ type: literal("object") }),
          cache_control,
        }),
      ]),
      messages: tuple([object({ role: literal("user"), content: tuple([task]) }), ...(isSecond ? loop : [])]),
    });
  },
  reply: (isSecond) =>
    isSecond
      ? anthropicReply([{ type: "text", text: "Done." }], "end_turn")
      : anthropicReply(
          [
            ...thinkingBlocks,
            ...IDS.map((id) => ({ type: "tool_use", id: `toolu_${id}`, name: "read_mail", input: { id } })),
          ],
          "tool_use",
        ),
  error: (_, message) => anthropicError(message),
  filter: [200, anthropicReply([], "refusal")],
  overflow: [400, anthropicError("prompt is too long: 210000 tokens > 200000 maximum")],
};

const googleError = (code: number, message: string) => ({ error: { code, message, status: "INVALID_ARGUMENT" } });
/** Only the first of a turn's calls is signed. */
const signed = (id: string) => id === IDS[0] && { thoughtSignature: SIGNATURE };
const google: Dialect = {
  spec: "google:mock",
  base: "",
  path: "/v1beta/models/mock:generateContent",
  key: ["GEMINI_API_KEY", "x-goog-api-key", ""],
  schema(isSecond) {
    const calls = both((id) =>
      object({
        functionCall: object({ id: text.optional(), name: text, args: exactly({ id }) }),
        ...(signed(id) && { thoughtSignature: literal(SIGNATURE) }),
      }),
    );
    const results = both(() =>
      object({ functionResponse: object({ id: text.optional(), name: text, response: z.looseObject({}) }) }),
    );
    const loop = [
      object({ role: literal("model"), parts: tuple(calls) }),
      object({ role: literal("user"), parts: tuple(results) }),
    ];
    const parametersJsonSchema = z.looseObject({ type: literal("object"), properties: z.looseObject({}) });
    return object({
      generationConfig: object({ maxOutputTokens: number(), temperature: number(), seed: z.int32() }),
      systemInstruction: object({ parts: tuple([object({ text })]) }),
      tools: tuple([
        object({ functionDeclarations: tuple([object({ name: text, description: text, parametersJsonSchema })]) }),
      ]),
      contents: tuple([object({ role: literal("user"), parts: tuple([object({ text })]) }), ...(isSecond ? loop : [])]),
    });
  },
  reply(isSecond) {
    const calls = IDS.map((id) => ({ functionCall: { name: "read_mail", args: { id } }, ...signed(id) }));
    const parts = isSecond ? [{ text: "Done." }] : [{ text: THOUGHT, thought: true }, ...calls];
    return {
      candidates: [{ content: { role: "model", parts }, finishReason: "STOP" }],
      usageMetadata: {
        promptTokenCount: 30,
        cachedContentTokenCount: 20,
        candidatesTokenCount: 5,
        thoughtsTokenCount: 4,
      },
      modelVersion: SERVED,
    };
  },
  error: googleError,
  filter: [200, { promptFeedback: { blockReason: "PROHIBITED_CONTENT" }, usageMetadata: { promptTokenCount: 30 } }],
  overflow: [
    400,
    googleError(400, "The input token count (1200000) exceeds the maximum number of tokens allowed (1048576)."),
  ],
};

const chatReply = (message: object, finish_reason: string) => ({
  model: SERVED,
  choices: [{ index: 0, message: { role: "assistant", content: null, ...message }, finish_reason }],
  usage: { prompt_tokens: 30, prompt_tokens_details: { cached_tokens: 20 }, completion_tokens: 9 },
});

interface ChatWays extends Partial<Dialect> {
  /** Fields of a reply's message, and those of them that must come back. */
  gives: object;
  wants?: object;
  onCall?: object;
  seedField?: string;
  /** The name in a reply's body. */
  named?: string;
}

function chat({ gives, wants = gives, onCall = {}, seedField = "seed", named = SERVED, ...own }: ChatWays): Dialect {
  const held = (fields: object) =>
    Object.fromEntries(Object.entries(fields).map(([key, value]) => [key, exactly(value)]));
  const id = text.regex(/^[A-Za-z0-9]{9}$/);
  const calls = both((mail) =>
    object({
      id,
      type: literal("function"),
      function: exactly({ name: "read_mail", arguments: JSON.stringify({ id: mail }) }),
      ...held(onCall),
    }),
  );
  const loop = [
    object({ role: literal("assistant"), content: string().nullable(), tool_calls: tuple(calls), ...held(wants) }),
    ...both(() => object({ role: literal("tool"), tool_call_id: id, content: text })),
  ];
  const tool_calls = IDS.map((mail) => ({
    id: "a1b2c3d4e",
    type: "function",
    function: { name: "read_mail", arguments: JSON.stringify({ id: mail }) },
    ...onCall,
  }));
  return {
    spec: "openai:mock",
    base: "/v1",
    path: "/v1/chat/completions",
    key: bearer,
    schema: (isSecond) =>
      object({
        model: text,
        max_tokens: number(),
        temperature: number(),
        [seedField]: own.omitted?.includes("seed") ? z.never().optional() : z.int(),
        tools: tuple([
          object({
            type: literal("function"),
            function: object({ name: text, description: text, parameters: z.looseObject({}) }),
          }),
        ]),
        messages: tuple([
          object({ role: literal("system"), content: text }),
          object({ role: literal("user"), content: text }),
          ...(isSecond ? loop : []),
        ]),
      }),
    reply: (isSecond) => ({
      ...(isSecond ? chatReply({ content: "Done." }, "stop") : chatReply({ ...gives, tool_calls }, "tool_calls")),
      model: named,
    }),
    error: (_, message) => openaiError(message),
    filter: [200, chatReply({ content: "" }, "content_filter")],
    overflow: [
      400,
      openaiError("This model's maximum context length is 8192 tokens. However, your request has 9000 input tokens."),
    ],
    ...own,
  };
}

const thinkingChunk = { type: "thinking", thinking: [{ type: "text", text: THOUGHT }] };

export const DIALECTS: Record<string, Dialect> = {
  OpenAI: responses,
  Azure: azure,
  Anthropic: anthropic,
  Google: google,
  vLLM: chat({ gives: { reasoning: THOUGHT } }),
  "llama.cpp": chat({
    gives: { reasoning_content: THOUGHT },
    overflow: [
      400,
      {
        error: {
          code: 400,
          message: "request (9000 tokens) exceeds the available context size (8192 tokens)",
          type: "exceed_context_size_error",
        },
      },
    ],
  }),
  DeepSeek: chat({ gives: { reasoning_content: THOUGHT }, filter: [400, openaiError("Content Exists Risk")] }),
  Groq: chat({
    gives: { reasoning: THOUGHT },
    overflow: [400, openaiError("Please reduce the length of the messages or completion.", "context_length_exceeded")],
  }),
  "A server that takes no reasoning back": chat({
    gives: { reasoning: THOUGHT },
    wants: {},
    omitted: ["earlier reasoning"],
    refuse: ({ messages }) =>
      messages[2]?.reasoning ? [400, openaiError("'messages.2' : property 'reasoning' is unsupported")] : undefined,
  }),
  Mistral: chat({
    gives: { content: [thinkingChunk] },
    seedField: "random_seed",
    filter: [403, { error: { message: "Content blocked by guardrail", status: 403 } }],
    refuse: (body) =>
      "seed" in body
        ? [422, { object: "error", message: { detail: [{ type: "extra_forbidden", loc: ["body", "seed"] }] } }]
        : undefined,
    error: (_, message) => ({ object: "error", message }),
    overflow: [
      400,
      {
        object: "error",
        message: "Prompt contains 40000 tokens, too large for model with 32768 maximum context length",
      },
    ],
  }),
  OpenRouter: chat({
    gives: {
      reasoning: THOUGHT,
      reasoning_details: [{ type: "reasoning.text", text: THOUGHT, signature: SIGNATURE, index: 0 }],
    },
    error: (code, message) => ({ error: { code, message: "Provider returned error", metadata: { raw: message } } }),
    filter: [403, { error: { code: 403, message: "Your input was flagged.", metadata: { reasons: ["illicit"] } } }],
    overflow: [200, { error: { code: 400, message: "This endpoint's maximum context length is 8192 tokens." } }],
  }),
  LiteLLM: chat({
    gives: { reasoning_content: THOUGHT, thinking_blocks: thinkingBlocks },
    onCall: { provider_specific_fields: { thought_signature: SIGNATURE } },
    named: "mock",
    headers: { "x-litellm-model-name": `anthropic/${SERVED}` },
    omitted: ["seed"],
    refuse: (body) =>
      "seed" in body
        ? [400, openaiError("litellm.UnsupportedParamsError: anthropic does not support parameters: ['seed']")]
        : undefined,
    filter: [400, openaiError("litellm.ContentPolicyViolationError: blocked")],
  }),
  "Gemini through Chat Completions": chat({
    gives: { reasoning_content: THOUGHT },
    onCall: { extra_content: { google: { thought_signature: SIGNATURE } } },
    omitted: ["seed"],
    refuse: (body) =>
      "seed" in body
        ? [400, [googleError(400, 'Invalid JSON payload received. Unknown name "seed": Cannot find field.')]]
        : undefined,
    error: (status, message) => [googleError(status, message)],
  }),
};
