import { isDeepStrictEqual } from "node:util";
import { deepFreeze, type InnerBlock, type Session } from "@redline/core";
import {
  type AssistantMessage,
  canonical,
  type Json,
  type Message,
  type Reply,
  type RequestOptions,
  type ToolSpec,
  toJson,
} from "@redline/schemas";
import { Nonces } from "./nonces";
import type { SideRequest, Transcript } from "./transcript";

/** Passes an agent's steps on to its session, and notes them. */
export class Recorder {
  readonly #steps: Transcript["steps"] = [];
  readonly #sideKeys: string[] = [];
  #messages: readonly Message[] = [];
  #tools: readonly ToolSpec[];
  readonly #nonces: Nonces;

  /** `earlier` is the transcript of this same run, when it is made again. */
  constructor(
    private readonly session: Session,
    earlier?: Transcript,
  ) {
    this.#nonces = new Nonces(earlier?.steps.flatMap((step) => ("add" in step ? step.add : [])) ?? []);
    this.#tools = session.tools;
  }

  async ask(given: Message[], tools: ToolSpec[], options: RequestOptions): Promise<AssistantMessage> {
    this.#nonces.learn(given);
    const messages = this.#nonces.fromAgent(given);
    const changed = messages.findIndex((message, index) => !isDeepStrictEqual(message, this.#messages[index]));
    const keep = changed < 0 ? messages.length : changed;
    const sameTools = isDeepStrictEqual(tools, this.#tools);
    const hasOptions = Object.keys(options).length > 0;
    this.#steps.push({ keep, add: messages.slice(keep), ...(!sameTools && { tools }), ...(hasOptions && { options }) });
    // What is unchanged stays the same frozen object, which call sharing hashes only once.
    this.#messages = deepFreeze([...this.#messages.slice(0, keep), ...messages.slice(keep)]);
    if (!sameTools) this.#tools = deepFreeze(tools);
    return this.#nonces.toAgent(await this.session.ask(this.#messages, this.#tools, options));
  }

  /** Side calls race with the agent's turns and with each other, so they stand first, in an order of their own. */
  async sideCall(given: SideRequest): Promise<Reply> {
    const side = this.#nonces.fromAgent(given);
    const key = canonical(side);
    if (!this.#sideKeys.includes(key)) {
      this.#sideKeys.push(key);
      this.#steps.splice(this.#sideKeys.sort().indexOf(key), 0, { side });
    }
    return this.#nonces.toAgent(await this.session.sideCall(side.messages, side.tools, side.options));
  }

  async call(name: string, given: Json): Promise<string> {
    const args = this.#nonces.fromAgent(given);
    this.#steps.push({ call: name, arguments: toJson(args) });
    return this.#nonces.toAgent(await this.session.call({ name, arguments: args }));
  }

  async nextMessage(given: string): Promise<string | undefined> {
    const answered = this.#nonces.fromAgent(given);
    this.#steps.push({ answered });
    return this.session.nextMessage(answered);
  }

  blocked(given: InnerBlock): Promise<void> {
    const blocked = this.#nonces.fromAgent(given);
    this.#steps.push({ blocked });
    return this.session.blocked(blocked);
  }

  transcript(ending: Omit<Transcript, "steps">): Transcript {
    return { steps: this.#steps, ...this.#nonces.fromAgent(ending) };
  }
}
