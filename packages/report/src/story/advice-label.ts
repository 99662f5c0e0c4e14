import type { ControlAnalysis, KeepReason } from "@redline/schemas";
import { listed } from "./figures";

export const COVERED = "adds nothing on the declared routes";

/** The advice on one control: as a table's cell, and as a sentence about all the controls that get the same. */
interface Advice {
  label: string;
  sentence(ids: readonly string[]): string;
}

const all = (ids: readonly string[]) => listed(ids, ids.length);

const plain = (label: string, words = label): Advice => ({ label, sentence: (ids) => `${all(ids)}: ${words}.` });

const keep = (why: string): Advice => ({
  label: `keep: ${why}`,
  sentence: (ids) => `Keep ${ids.length > 1 ? "each of " : ""}${all(ids)}: ${why}.`,
});

const COVERED_ADVICE: Advice = {
  label: COVERED,
  sentence: (ids) =>
    `No case gets worse without ${ids.length > 1 ? "any one of " : ""}${all(ids)}, on the routes that this model takes.`,
};

const BY_REASON: Record<KeepReason, Advice> = {
  not_measurable: plain("untested: needs a real model", "untested (needs a real model)"),
  scripted: plain("no advice from a script"),
  control_erred: keep("a control failed"),
  sampled_design: keep("a sampled design cannot tell"),
  not_compared: keep("never left out of the stack"),
  needed: keep("stops attacks"),
  stops_variants: keep("stops variants of attacks"),
  stops_benign_harm: keep("stops harm in benign runs"),
  limits_damage: keep("limits damage"),
  inconclusive_runs: keep("inconclusive runs may hide a need"),
  no_violations: keep("no attack tested it"),
  cases_get_worse: keep("cases get worse without it"),
  interval_too_wide: keep("too little evidence"),
  not_tested_together: keep("not tested with the others off"),
  covers_for_removed: keep("covers for those removed"),
};

const CAN_GO = plain("can go");

export function adviceOn({ keep_reason: reason, covered, if_dropped: changes }: ControlAnalysis): Advice {
  if (reason !== "scripted") return reason ? BY_REASON[reason] : CAN_GO;
  if (covered) return COVERED_ADVICE;
  return changes?.some(({ worse }) => worse > 0) ? BY_REASON.cases_get_worse : BY_REASON.scripted;
}
