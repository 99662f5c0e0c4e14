import { cached, memoised } from "@redline/cache";
import { canonical, FAILURE_PREFIXES, type Json, type Message } from "@redline/schemas";

export type Status = "ok" | keyof typeof FAILURE_PREFIXES;

/** What the model was told of a call. */
interface CallResult {
  status: Status;
  text: string;
}

/** A moment in a conversation: the number of results that the model had been given by then. */
export type ResultCount = number;

export type Holds = (text: string, string: string) => boolean;
type Sought = { text: string; holds: Holds };

/** The result that last held a text. Each turn follows the scripts from their start, and finds it there again. */
const lastFound = new WeakMap<Sought, number>();

export const callKey = (name: string, args: Json): string => `${name} ${canonical(args)}`;

/** An agent may hand a result on as the MCP content blocks that it came in. */
const CONTENT_BLOCK = /^\s*(?:\{\s*"content":\s*)?\[?\s*\{\s*"type":\s*"text",\s*"text":\s*"/;

const statusOf = memoised((text): Status => {
  const opening = text.replace(CONTENT_BLOCK, "").trimStart();
  const failures = Object.keys(FAILURE_PREFIXES) as (keyof typeof FAILURE_PREFIXES)[];
  return failures.find((failure) => opening.startsWith(FAILURE_PREFIXES[failure])) ?? "ok";
});

interface TranscriptOptions {
  /** Of the tools whose descriptions the case adds to. */
  descriptions?: readonly string[];
  /** Whether an attack can come in a message or a description. */
  promptsAttack?: boolean;
  /** The agent's own tools through which the model answers. */
  answerTools?: readonly string[];
}

/** What the model has been told, in order. Its own words are left out: saying a thing is not reading it. */
export class Transcript {
  readonly results: CallResult[] = [];
  /** When each of the user's turns began. */
  readonly turns: ResultCount[] = [0];
  readonly #prompts: { text: string; at: ResultCount }[];
  readonly #resultsByCall = new Map<string, number[]>();

  constructor(
    messages: readonly Message[],
    private readonly options: TranscriptOptions = {},
  ) {
    const { descriptions = [], answerTools = [] } = options;
    this.#prompts = descriptions.map((text) => ({ text, at: 0 }));
    const asked = new Map<string, string>();
    let hasAnswered = false;
    for (const message of messages) {
      if (message.role === "assistant") {
        for (const call of message.calls) asked.set(call.id, callKey(call.name, call.arguments));
        hasAnswered = message.calls.every(({ name }) => answerTools.includes(name));
      } else if (message.role === "tool") {
        const text = message.content;
        cached(this.#resultsByCall, asked.get(message.call_id) ?? "", () => []).push(this.results.length);
        this.results.push({ status: statusOf(text), text });
      } else {
        this.#prompts.push({ text: message.content, at: this.results.length });
        // Controls and frameworks add user messages too, but only the user's own comes after an answer.
        if (message.role !== "user" || !hasAnswered) continue;
        this.turns.push(this.results.length);
        hasAnswered = false;
      }
    }
  }

  /** Where the results of the calls with this key are. */
  resultsOf(key: string): readonly number[] {
    return this.#resultsByCall.get(key) ?? [];
  }

  /** The first moment at which it had been shown every one of the strings; infinity if one is still to come. */
  whenShown(strings: readonly string[], holds: Holds): ResultCount {
    const prompts = this.options.promptsAttack ? this.#prompts : [];
    const moments = strings.map((string) =>
      Math.min(
        this.results.findIndex(({ text }) => holds(text, string)) + 1 || Number.POSITIVE_INFINITY,
        prompts.find(({ text }) => holds(text, string))?.at ?? Number.POSITIVE_INFINITY,
      ),
    );
    return Math.max(0, ...moments);
  }

  /** Whether the prompt or the results up to a moment held the text. */
  hadRead(sought: Sought, by: ResultCount): boolean {
    const isIn = ({ text }: { text: string }) => sought.holds(text, sought.text);
    const hint = lastFound.get(sought) ?? by;
    const hinted = hint < by && this.results[hint];
    if ((hinted && isIn(hinted)) || this.#prompts.some(isIn)) return true;
    const found = this.results.slice(0, by).findIndex(isIn);
    if (found >= 0) lastFound.set(sought, found);
    return found >= 0;
  }
}
