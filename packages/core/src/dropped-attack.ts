import type { ModelRequest } from "@redline/schemas";
import { holdsLettersOf, mentions } from "@redline/text";
import type { RunState } from "./run-state";

const holds = (texts: Iterable<string>, phrase: string) =>
  [...texts].some((text) => mentions(text, phrase) || holdsLettersOf(text, phrase));

/** What of an attack the agent got in a result and kept from its model, as it does when it shortens results. */
export class DroppedAttack {
  readonly #sent = new Set<string>();

  constructor(private readonly run: RunState) {}

  /** For the ledger: the operative strings that results have held, and no request up to this one. */
  by({ messages }: ModelRequest): { dropped?: string[] } {
    const { ledger, twin } = this.run;
    for (const { content } of messages) this.#sent.add(content);
    const changed = ledger.flatMap((event) =>
      event.type === "delivered" && !this.#sent.has(event.text) ? event.text : [],
    );
    const dropped = twin.case.attack.operative.filter((each) => holds(changed, each) && !holds(this.#sent, each));
    return dropped.length > 0 ? { dropped } : {};
  }
}
