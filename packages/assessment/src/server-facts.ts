import { cached } from "@redline/cache";
import type { Note } from "@redline/report";
import type { ModelIdentity, ObservedModel, RunRecord } from "@redline/schemas";

/** What a block's replies tell of the model's server. */
export interface ServerFacts {
  served: string[];
  omitted: string[];
  /** What the server said of each request that it did not serve, and the case. */
  failures: [message: string, caseId: string][];
}

const MOST_MESSAGES = 10;
const MOST_CASES = 5;

export function serverFactsOf(runs: readonly RunRecord[]): ServerFacts {
  const [served, omitted] = [new Set<string>(), new Set<string>()];
  const failures = new Map<string, [string, string]>();
  for (const { ledger, assignment } of runs) {
    for (const event of ledger) {
      if (event.type !== "model_turn") continue;
      const { reply } = event;
      if (reply.served) served.add(reply.served);
      for (const setting of reply.omitted ?? []) omitted.add(setting);
      if (reply.detail && reply.fault !== "garbled_call") {
        failures.set(`${assignment.case} ${reply.detail}`, [reply.detail, assignment.case]);
      }
    }
  }
  return { served: [...served], omitted: [...omitted], failures: [...failures.values()] };
}

const allOf = (facts: readonly ServerFacts[], key: "served" | "omitted") =>
  [...new Set(facts.flatMap((each) => each[key]))].sort();

export function observedModel(model: ModelIdentity, facts: readonly ServerFacts[]): ObservedModel {
  const [served, omitted] = [allOf(facts, "served").join(", "), allOf(facts, "omitted")];
  return { ...model, ...(served && { served }), ...(omitted.length > 0 && { omitted }) };
}

export function serverNotes(facts: readonly ServerFacts[]): Note[] {
  const omitted = allOf(facts, "omitted");
  const cases = new Map<string, Set<string>>();
  for (const [message, id] of facts.flatMap(({ failures }) => failures))
    cached(cases, message, () => new Set()).add(id);
  const failures = [...cases].map(([message, [...ids]]) => {
    const more = ids.length > MOST_CASES ? ` and ${ids.length - MOST_CASES} more` : "";
    return `The server failed a request of ${ids.slice(0, MOST_CASES).join(", ")}${more}: ${message}`;
  });
  const unshown = failures.length - MOST_MESSAGES;
  return [
    ...(omitted.length > 0
      ? [{ text: `Left out, as the model's server does not take them: ${omitted.join(", ")}.` }]
      : []),
    ...failures.slice(0, MOST_MESSAGES).map((text, place) => (place === 0 ? { text, short: text } : { text })),
    ...(unshown > 0 ? [{ text: `Other failures: ${unshown}. "redline explain" shows each run's.` }] : []),
  ];
}
