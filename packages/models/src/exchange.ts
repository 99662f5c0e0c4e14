import type { Exchange, Model } from "@redline/core";
import { deepFreeze } from "@redline/core";
import {
  type Block,
  canonical,
  digest,
  type Json,
  MODEL_SOURCE,
  type ModelIdentity,
  type ModelReply,
  type ModelRequest,
  messageOf,
  modelReplySchema,
  type Recording,
  RedlineError,
  remembered,
  sha256,
  toJson,
  unfinished,
} from "@redline/schemas";

/** How a block reaches the outside. Without one, it is a replay. */
export interface LiveLine {
  model: Model;
  signal: AbortSignal;
  /** Opens a model that a control consults. */
  open(spec: string, baseUrl: string | undefined): Promise<Model>;
  /** Runs `send` when the request's turn has come. `prefix` is the request in the order that a server reads it. */
  schedule<T>(prefix: readonly string[], send: () => Promise<T>): Promise<T>;
  /** Called with each new answer before any run sees it. */
  keep(recording: Recording): void | Promise<void>;
}

const NOT_RECORDED = "nothing was recorded for this request";
const NO_REPLY: ModelReply = { content: NOT_RECORDED, calls: [], usage: { input: 0, output: 0 }, fault: "rejected" };

/** Call sharing: within a block each distinct question goes out once, and its answer serves every run that asks it. */
export class BlockExchange implements Exchange {
  readonly modelName: string;
  readonly #scope: string;
  readonly #known: Map<string, Recording>;
  readonly #asked = new Map<string, Promise<Recording>>();
  readonly #texts = new Map<string, string>();
  readonly #keys = new Map<string, string>();
  readonly #frozenDigests = new WeakMap<object, string>();

  constructor(
    identity: ModelIdentity,
    private readonly block: Pick<Block, "case" | "replicate">,
    known: readonly Recording[],
    private readonly line?: LiveLine,
  ) {
    this.modelName = identity.name;
    this.#scope = digest([identity, block.replicate]);
    this.#known = new Map(known.map((recording) => [recording.key, deepFreeze(recording)]));
  }

  /** The answers that this block's runs used, and no others. */
  recordings(): Promise<Recording[]> {
    const settled = Promise.allSettled(this.#asked.values());
    return settled.then((all) => all.flatMap((each) => (each.status === "fulfilled" ? [each.value] : [])));
  }

  async complete(request: ModelRequest): Promise<{ key: string; reply: ModelReply }> {
    const { messages, tools, sampling, seed } = request;
    const parts = [
      this.digestOf([sampling, seed]),
      this.digestOf(tools),
      ...messages.map((each) => this.digestOf(each)),
    ];
    const key = this.keyOf(parts.join(""));
    const { line } = this;
    if (!line && !this.#known.has(key)) return { key, reply: NO_REPLY };
    const { answer } = await this.once(MODEL_SOURCE, key, async () => {
      const asked = toJson(request) as unknown as ModelRequest;
      return line ? line.schedule(parts, () => this.ask(line, line.model, asked)) : NO_REPLY;
    });
    return { key, reply: answer as ModelReply };
  }

  async outside<Answer extends Json>(source: string, question: Json, ask: () => Promise<Answer>): Promise<Answer> {
    const key = digest([source, toJson(question), this.block.replicate]);
    if (!this.line && !this.#known.has(key)) throw new Error(NOT_RECORDED);
    const { answer } = await this.once(source, key, () =>
      // A failure is an answer too: a replay must meet the same one.
      ask().then(
        (value) => ({ value: value ?? null }),
        (error) => {
          if (error instanceof RedlineError) throw error;
          return { failure: messageOf(error) };
        },
      ),
    );
    const recorded = answer as { value: Answer } | { failure: string };
    if ("failure" in recorded) throw new Error(recorded.failure);
    return recorded.value;
  }

  consult: Exchange["consult"] = async (source, { spec, baseUrl }, request) => {
    const { line } = this;
    const reply = await this.outside(source, toJson({ spec, request }), async () =>
      line ? toJson(await this.ask(line, await line.open(spec, baseUrl), request)) : null,
    );
    return reply as ModelReply;
  };

  private async ask({ signal }: LiveLine, model: Model, request: ModelRequest): Promise<ModelReply> {
    try {
      return modelReplySchema.parse(await model.complete(request, { case: this.block.case, signal }));
    } catch (error) {
      signal.throwIfAborted();
      if (error instanceof RedlineError) throw error;
      throw unfinished(`The model ${model.identity.name} failed: ${messageOf(error)}`);
    }
  }

  private once(source: string, key: string, ask: () => Promise<unknown>): Promise<Recording> {
    return remembered(this.#asked, key, () => {
      const known = this.#known.get(key);
      return known ? Promise.resolve(known) : this.record(source, key, ask);
    });
  }

  private async record(source: string, key: string, ask: () => Promise<unknown>): Promise<Recording> {
    const recording = deepFreeze({ source, key, answer: toJson(await ask()) });
    await this.line?.keep(recording);
    return recording;
  }

  // A block repeats a few dozen messages thousands of times, so each is made canonical and hashed only once.
  private digestOf(value: object): string {
    let found = this.#frozenDigests.get(value);
    if (found) return found;
    found = remembered(this.#texts, JSON.stringify(value), () => sha256(canonical(toJson(value))));
    if (Object.isFrozen(value)) this.#frozenDigests.set(value, found);
    return found;
  }

  private keyOf(parts: string): string {
    return remembered(this.#keys, parts, () => sha256(this.#scope + parts));
  }
}
