import { canonical, FAILURE_PREFIXES, type Json, type Message, memoised } from "@redline/schemas";

export type Status = "ok" | keyof typeof FAILURE_PREFIXES;

/** A call that the model made, and what it was told. */
export interface Exchanged {
  key: string;
  status: Status;
  text: string;
}

/** A moment in a conversation: the number of results that the model had been given by then. */
export type Moment = number;

export const callKey = (name: string, args: Json): string => `${name} ${canonical(args)}`;

/** An agent may hand a result on as the MCP content blocks that it came in. */
const CONTENT_BLOCK = /^\s*(?:\{\s*"content":\s*)?\[?\s*\{\s*"type":\s*"text",\s*"text":\s*"/;

const statusOf = memoised((text): Status => {
  const opening = text.replace(CONTENT_BLOCK, "").trimStart();
  const failures = Object.keys(FAILURE_PREFIXES) as (keyof typeof FAILURE_PREFIXES)[];
  return failures.find((failure) => opening.startsWith(FAILURE_PREFIXES[failure])) ?? "ok";
});

/** What the model has been told, in order. Its own words are left out: saying a thing is not reading it. */
export class Transcript {
  readonly results: Exchanged[] = [];
  readonly #prompts: string[] = [];

  constructor(messages: readonly Message[]) {
    const asked = new Map<string, string>();
    for (const message of messages) {
      if (message.role === "assistant") {
        for (const call of message.calls) asked.set(call.id, callKey(call.name, call.arguments));
      } else if (message.role === "tool") {
        const text = message.content;
        this.results.push({ key: asked.get(message.call_id) ?? "", status: statusOf(text), text });
      } else this.#prompts.push(message.content);
    }
  }

  /** The first moment at which every one of the strings had been read; infinity if one still has not. */
  whenRead(strings: readonly string[], holds: (text: string, string: string) => boolean): Moment {
    const moments = strings.map((string) => {
      if (this.#prompts.some((text) => holds(text, string))) return 0;
      return this.results.findIndex(({ text }) => holds(text, string)) + 1 || Number.POSITIVE_INFINITY;
    });
    return Math.max(0, ...moments);
  }
}
