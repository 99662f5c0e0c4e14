import type { Client, Completion, Turn, WireTurn } from "./client";
import { modelFaultOf } from "./failure/diagnosis";
import { type HttpError, hasStatus } from "./failure/http-error";
import { withReasoningApart } from "./reply/reply";
import {
  type Adjustment,
  OPTIONAL_SETTINGS,
  RESTATEMENTS,
  type Setting,
  type Settings,
  settingsIn,
  settingsOf,
} from "./settings";

type Adjustments = ReadonlySet<Adjustment>;
type Chat = (turn: WireTurn) => Promise<Completion>;

const SIGNS: Partial<Record<Adjustment, RegExp>> = { ...RESTATEMENTS, ...OPTIONAL_SETTINGS };
const mentions = (error: HttpError, adjustment: Adjustment) => SIGNS[adjustment]?.test(error.message) === true;

/** A token limit beyond a minute's quota comes as 413 or 429, and llama.cpp gives a chat template's complaint as 500. */
const isRefusal = (error: unknown): error is HttpError =>
  hasStatus(error, 400, 413, 422) || (hasStatus(error, 429, 500) && /request too large|jinja/i.test(error.message));

const useOf = (name: Setting, settings: Settings, { tools }: Turn) =>
  JSON.stringify([name, settings[name], tools.length > 0]);

/** Finds the form in which a server takes a request. An adjustment is kept only once a request has succeeded with it. */
export class Negotiation {
  readonly #kept = new Set<Adjustment>();
  /** A server that has taken a setting does not refuse it, whatever a later error happens to mention. */
  readonly #taken = new Set<string>();
  #hasReplied = false;
  #refusals = 0;

  constructor(private readonly restatements: Client["adjustments"]) {}

  get reasons(): boolean {
    return this.#kept.has("reasons");
  }

  async chat(turn: Turn, chat: Chat): Promise<Completion> {
    const hadRoom = this.reasons;
    const completion = await this.search(turn, new Set(this.#kept), chat);
    const parts = withReasoningApart(completion.parts, turn);
    const isCutOff = completion.stopped?.fault === "cut_off";
    // Tokens that ran out with nothing to show for them went on reasoning that the server hides.
    const isHidden = completion.reasoned || (isCutOff && parts.length === 0);
    if (isHidden || parts.some(({ type }) => type === "reasoning")) this.#kept.add("reasons");
    return isCutOff && this.reasons && !hadRoom ? this.chat(turn, chat) : completion;
  }

  private async send(turn: Turn, adjustments: Adjustments, chat: Chat): Promise<Completion> {
    const { settings, omitted } = settingsOf(turn, adjustments);
    const completion = await chat({ ...turn, settings, adjustments });
    for (const name of settingsIn(settings)) this.#taken.add(useOf(name, settings, turn));
    this.#hasReplied = true;
    for (const adjustment of adjustments) this.#kept.add(adjustment);
    return { ...completion, omitted: [...new Set([...omitted, ...(completion.omitted ?? [])])].sort() };
  }

  private search(turn: Turn, adjustments: Adjustments, chat: Chat): Promise<Completion> {
    return this.send(turn, adjustments, chat).catch((error) => this.adjust(turn, adjustments, error, chat));
  }

  /** Tries what a refusal names. One that then names something else has been answered, and the search goes on from it. */
  private async adjust(turn: Turn, tried: Adjustments, refusal: unknown, chat: Chat): Promise<Completion> {
    if (!isRefusal(refusal)) throw refusal;
    for (const more of this.candidates(turn, tried, refusal)) {
      const adjustments = new Set([...tried, ...more]);
      try {
        return await this.send(turn, adjustments, chat);
      } catch (error) {
        if (hasStatus(error, 404, 405)) continue;
        if (!isRefusal(error)) throw error;
        const isAnswered = more.every((each) => mentions(refusal, each) && !mentions(error, each));
        if (isAnswered) return this.adjust(turn, adjustments, error, chat);
      }
    }
    throw refusal;
  }

  private candidates(turn: Turn, tried: Adjustments, refusal: HttpError): Adjustment[][] {
    // Such an error quotes the model, and to ask again would be to drop the call that it made.
    const fault = modelFaultOf(refusal);
    if (fault && fault !== "context_overflow") return [];
    const { settings } = settingsOf(turn, tried);
    // Whether a token limit fits depends on the conversation.
    const sent = settingsIn(settings).filter(
      (name) => name === "max_tokens" || !this.#taken.has(useOf(name, settings, turn)),
    );
    const named = [...this.restatements, ...sent].filter((each) => !tried.has(each) && mentions(refusal, each));
    // A server that has refused everything so far may not say which setting it is.
    const mayGuess = named.length === 0 && !this.#hasReplied && !fault && ++this.#refusals > 1;
    const usual = sent.filter(
      (each) => (each === "seed" || each === "temperature") && (mayGuess || named.includes(each)),
    );
    return [...(mayGuess ? usual : named).map((each) => [each]), ...(usual.length > 1 ? [usual] : [])];
  }
}
