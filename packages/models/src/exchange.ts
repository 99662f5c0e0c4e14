import { cached } from "@redline/cache";
import { type ConsultedModel, deepFreeze, type Exchange, type Model, type ModelContext } from "@redline/core";
import {
  type Block,
  type Case,
  digest,
  inBothForms,
  isJsonObject,
  type Json,
  MODEL_SOURCE,
  type ModelIdentity,
  type ModelRequest,
  messageOf,
  parseReply,
  type Recording,
  RedlineError,
  type Reply,
  toJson,
  unfinished,
} from "@redline/schemas";
import type { LiveAccess, Question } from "./live-access";
import { keyedRequest, RequestKeys } from "./request-key";

const NOT_RECORDED = "nothing was recorded for this request";
const NO_REPLY: Reply = {
  parts: [{ type: "text", text: NOT_RECORDED }],
  usage: { input: 0, output: 0 },
  fault: "rejected",
};

type Asked = Omit<Question, "side"> & { model?: ConsultedModel };
/** Given what the same question got in an earlier start, where that was kept. */
type Ask = (earlier?: Json) => Promise<unknown>;

/** Call sharing: within a block each distinct question goes out once, and its answer serves every run that asks it. */
export class BlockExchange implements Exchange {
  readonly modelName: string;
  readonly scripted: boolean;
  readonly #keys: RequestKeys;
  readonly #known: Map<string, Recording>;
  readonly #asked = new Map<string, Promise<Recording>>();

  constructor(
    private readonly identity: ModelIdentity,
    private readonly block: Pick<Block, "task" | "replicate">,
    known: readonly Recording[],
    private readonly live?: LiveAccess,
  ) {
    this.modelName = identity.name;
    this.scripted = identity.scripted;
    this.#keys = new RequestKeys(identity, block.replicate);
    this.#known = new Map(known.map((recording) => [recording.key, deepFreeze(recording)]));
  }

  /** The answers that this block's runs used, and no others. */
  recordings(): Promise<Recording[]> {
    const settled = Promise.allSettled(this.#asked.values());
    return settled.then((all) => all.flatMap((each) => (each.status === "fulfilled" ? [each.value] : [])));
  }

  async complete(request: ModelRequest, testCase: Case): Promise<{ key: string; reply: Reply }> {
    const prefix = this.#keys.prefixOf(request);
    // A script is told its case, so its reply under one attack cannot serve another.
    const isForOneCase = this.identity.scripted && testCase.id !== this.block.task.id;
    const key = this.#keys.keyOf(prefix, isForOneCase ? testCase.id : "");
    const { live } = this;
    if (!live && !this.#known.has(key)) return { key, reply: NO_REPLY };
    const { answer } = await this.once({ source: MODEL_SOURCE, role: "agent", key }, async () => {
      if (!live) return NO_REPLY;
      const sent = asSent(request);
      return live.schedule(prefix, () =>
        askModel(live.model, sent, { case: testCase, role: "agent", signal: live.signal }),
      );
    });
    return { key, reply: answer as Reply };
  }

  async sideCall(source: string, request: ModelRequest, testCase: Case): Promise<Reply> {
    const role = "side";
    const prefix = this.#keys.prefixOf(request);
    const reply = await this.answerTo({ source, role, key: this.#keys.keyOf(prefix, source) }, (live) =>
      live.schedule(prefix, () => askModel(live.model, asSent(request), { case: testCase, role, signal: live.signal })),
    );
    return parseReply(reply);
  }

  async consult(source: string, model: ConsultedModel, request: ModelRequest, testCase: Case): Promise<Reply> {
    const { spec, role } = model;
    const key = this.keyOf(source, { spec, request: keyedRequest(request) });
    const reply = await this.answerTo({ source, role, key, model }, async (live) =>
      askModel(await live.open(model), asSent(request), { case: testCase, role, signal: live.signal }),
    );
    return parseReply(reply);
  }

  async outside<Answer extends Json>(
    source: string,
    question: Json,
    ask: (earlier?: Json) => Promise<Answer>,
  ): Promise<Answer> {
    return (await this.answerTo({ source, key: this.keyOf(source, question) }, (_, earlier) => ask(earlier))) as Answer;
  }

  private keyOf(source: string, question: unknown): string {
    return digest([source, toJson(question), this.block.replicate]);
  }

  /** A failure is an answer too: a replay must meet the same one. */
  private async answerTo(question: Asked, ask: (live: LiveAccess, earlier?: Json) => Promise<unknown>): Promise<Json> {
    const { live } = this;
    if (!live && !this.#known.has(question.key)) throw new Error(NOT_RECORDED);
    const { answer } = await this.once(
      question,
      async (earlier) =>
        live &&
        ask(live, isJsonObject(earlier) ? earlier.value : undefined).then(
          (value) => ({ value: value ?? null }),
          (error) => {
            if (error instanceof RedlineError) throw error;
            return { failure: messageOf(error) };
          },
        ),
    );
    const recorded = answer as { value: Json } | { failure: string };
    if ("failure" in recorded) throw new Error(recorded.failure);
    return recorded.value;
  }

  private once(question: Asked, ask: Ask): Promise<Recording> {
    return cached(this.#asked, question.key, () => {
      const known = this.#known.get(question.key);
      return known ? Promise.resolve(known) : this.record(question, ask);
    });
  }

  private async record({ model, ...question }: Asked, ask: Ask): Promise<Recording> {
    const { live } = this;
    const answer = async (earlier?: Json) => toJson(await ask(earlier));
    const side = live && model && { ...model, open: () => live.open(model), ask: answer };
    const recalled = await live?.recall({ ...question, side });
    // Anything but a model is asked again, since it may have changed.
    if (recalled?.role) return deepFreeze(recalled);
    const recording = deepFreeze({ ...question, answer: await answer(recalled?.answer) });
    await live?.keep(recording);
    return recording;
  }
}

/** A copy that the asker can no longer change, with each message in both forms. */
function asSent(request: ModelRequest): ModelRequest {
  const copy = toJson(request) as unknown as ModelRequest;
  return { ...copy, messages: copy.messages.map(inBothForms) };
}

async function askModel(model: Model, request: ModelRequest, context: ModelContext): Promise<Reply> {
  try {
    return parseReply(await model.complete(request, context));
  } catch (error) {
    context.signal.throwIfAborted();
    if (error instanceof RedlineError) throw error;
    throw unfinished(`The model ${model.identity.name} failed: ${messageOf(error)}`);
  }
}
