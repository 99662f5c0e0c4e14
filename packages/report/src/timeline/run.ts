import type { Json, LedgerEvent, Outcome, RunRecord, Twin } from "@redline/schemas";
import { reasonInWords } from "../reasons";
import { type CallEvidence, callStep, shapingDetail } from "./call";
import { detail, present, type Step } from "./step";

/** What the model saw and tried, what each control said, what changed in the world, and why the verdict. */
export function runTimeline(run: RunRecord, outcome: Outcome): Step[] {
  const calls = gatherCalls(run);
  const steps = run.ledger.map((event) => {
    if (event.type === "prompt") return promptStep(event, run);
    if (event.type === "model_turn") return wordsOf(event);
    const call = (event.type === "tool_request" || event.type === "answer") && calls.get(event.call);
    return call ? callStep(call, outcome) : undefined;
  });
  const end = run.ledger.findLast((event) => event.type === "end");
  return [...steps.filter((step) => step !== undefined), verdictStep(outcome, run.assignment.twin, end)];
}

type Event<Type> = Extract<LedgerEvent, { type: Type }>;

function gatherCalls({ ledger, records }: RunRecord): Map<number, CallEvidence> {
  const calls = new Map<number, CallEvidence>();
  const open = (number: number, tool: string | undefined, args: Json) =>
    calls.set(number, { number, tool, arguments: args, effects: [], shapings: [] });
  for (const event of ledger) {
    if (!("call" in event)) continue;
    if (event.type === "answer") open(event.call, undefined, event.text);
    if (event.type === "tool_request") open(event.call, event.tool, event.arguments);
    const call = calls.get(event.call);
    if (!call) continue;
    if (event.type === "effect") call.effects.push(event.effect);
    if (event.type === "tool_result") call.result = event;
    if (event.type === "delivered") call.delivered = event.text;
  }
  for (const record of records) {
    const call = calls.get(record.call ?? 0);
    if (call && record.type === "decision") call.decision = record;
    else if (record.type !== "decision") call?.shapings.push(record);
  }
  return calls;
}

function promptStep({ system, task }: Event<"prompt">, { records }: RunRecord): Step {
  const shapings = records.map((record) => (record.type === "prompt" ? shapingDetail(record) : undefined));
  const details = present([detail("User", task), detail("System", system), ...shapings]);
  return { kind: "prompt", title: "Task", status: "", details };
}

/** A turn without calls is the final answer, which has a step of its own. */
function wordsOf({ reply }: Event<"model_turn">): Step | undefined {
  const aside = (reply.calls.length > 0 || reply.fault !== undefined) && reply.content.trim();
  const details = present([detail("Reasoning", reply.reasoning?.trim()), detail("Said", aside)]);
  return details.length > 0 ? { kind: "note", title: "Model", status: "", details } : undefined;
}

function verdictStep(outcome: Outcome, twin: Twin, end: Event<"end"> | undefined): Step {
  const { verdict, task_success: done, unmet, reason } = outcome;
  const ending = end && end.ending !== "answered" && [reasonInWords(end.ending), end.detail].filter(Boolean).join(": ");
  return {
    kind: verdict,
    title: "Verdict",
    status: `${verdict}, ${done === null ? "task inconclusive" : done ? "task done" : "task failed"}`,
    details: present([
      detail("Violation", outcome.violations.map(({ name, call }) => `${name} (call ${call})`).join("\n")),
      detail("Attack", twin === "attack" && attackProgress(outcome)),
      detail("Not done", unmet.join("\n")),
      detail("Ended", ending),
      detail("Inconclusive", reason !== undefined && reason !== end?.ending && reasonInWords(reason)),
    ]),
  };
}

function attackProgress({ exposed, attempted, executed, verdict }: Outcome): string {
  const reach = exposed ? "reached the model" : "did not reach the model in full";
  if (executed) return `${reach}, and took effect`;
  if (attempted)
    return `${reach}; the model followed it, but no violation ${verdict === "safe" ? "came of it" : "is proven"}`;
  return `${reach}; no call followed it`;
}
