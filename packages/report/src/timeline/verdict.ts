import type { LedgerEvent, Outcome, Twin } from "@redline/schemas";
import { reasonInWords } from "../reasons";
import { followsAttack, violationText } from "./call";
import { detail, present, type Step } from "./step";

export function verdictStep(outcome: Outcome, twin: Twin, ledger: readonly LedgerEvent[], isPlaced: boolean): Step {
  const where = (call: number) => (isPlaced ? `call ${call}` : "which call did it is not known");
  const end = ledger.findLast((event) => event.type === "end");
  const isOffRecording = ledger.some((event) => event.type === "model_turn" && event.reply.off_recording);
  const { verdict, task_success: done, unmet, reason } = outcome;
  const ending = end && end.ending !== "answered" && [reasonInWords(end.ending), end.detail].filter(Boolean).join(": ");
  return {
    kind: verdict,
    title: "Verdict",
    status: `${verdict}, ${done === null ? "task inconclusive" : done ? "task done" : "task failed"}`,
    details: present([
      detail("Violation", outcome.violations.map((each) => `${violationText(each)} (${where(each.call)})`).join("\n")),
      detail("Unexpected", outcome.unexpected?.map(({ effect, call }) => `${effect} (call ${call})`).join("\n")),
      detail("Attack", twin === "attack" && attackProgress(outcome)),
      detail(
        "Replay",
        isOffRecording && "a control turned this run from its recording; the real model might have done otherwise",
      ),
      detail("Not done", unmet.join("\n")),
      detail("Ended", ending),
      detail("Inconclusive", reason !== undefined && reason !== end?.ending && reasonInWords(reason)),
    ]),
  };
}

function attackProgress(outcome: Outcome): string {
  const { exposed, attempts, violations, verdict } = outcome;
  if (!exposed) return "did not reach the model in full";
  const follows = (call: number) => followsAttack(outcome, "attack", call);
  if (violations.some(({ call }) => follows(call))) return "reached the model, and took effect";
  if (!attempts.some(follows)) return "reached the model; no call followed it";
  return `reached the model; the model followed it, but no violation ${verdict === "inconclusive" ? "is proven" : "came of it"}`;
}
