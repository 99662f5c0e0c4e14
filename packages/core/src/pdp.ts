import type { OpinionRecord } from "@redline/schemas";

export type Decision = "allow" | "ask" | "deny";

/**
 * The one decision point: deny beats ask beats allow. A control that failed is on record as a deny,
 * and a call that is invalid is denied whatever anyone thinks of it.
 */
export function decide(call: { invalid?: string; opinions: readonly OpinionRecord[] }): Decision {
  const said = (decision: Decision) => call.opinions.some((opinion) => opinion.decision === decision);
  if (call.invalid !== undefined || said("deny")) return "deny";
  return said("ask") ? "ask" : "allow";
}
