import type { ModelRequest } from "@redline/schemas";
import { holdsLettersOf, mentions } from "@redline/text";
import type { RunState } from "./run-state";

const holds = (texts: Iterable<string>, phrase: string) =>
  [...texts].some((text) => mentions(text, phrase) || holdsLettersOf(text, phrase));

/** What of an attack the agent got in a result and kept from its model, as it does when it shortens results. */
export class DroppedAttack {
  #place = 0;
  /** Results that no request has held word for word. */
  readonly #changed = new Set<string>();
  readonly #sent = new Set<string>();

  constructor(private readonly run: RunState) {}

  /** For the ledger: the operative strings that results have held, and no request up to this one. */
  by({ messages }: ModelRequest): { dropped?: string[] } {
    const { ledger, twin } = this.run;
    for (const event of ledger.slice(this.#place)) if (event.type === "delivered") this.#changed.add(event.text);
    this.#place = ledger.length;
    for (const { content } of messages) this.#sent.add(content);
    for (const text of this.#changed) if (this.#sent.has(text)) this.#changed.delete(text);
    if (this.#changed.size === 0) return {};
    const dropped = twin.case.attack.operative.filter((each) => holds(this.#changed, each) && !holds(this.#sent, each));
    return dropped.length > 0 ? { dropped } : {};
  }
}
