import { cached } from "@redline/cache";
import type { LedgerEvent, Outcome, RecordedCall, RecordedMessage, RunRecord, ShapingRecord } from "@redline/schemas";
import { isShaping, readCalls, readMessages } from "@redline/schemas";
import { callStep, shapingDetail } from "./call";
import { type Setting, whyLetBy } from "./let-by";
import { sideCallStep, turnSteps } from "./model";
import { type Detail, detail, note, present, type Step } from "./step";
import { verdictStep } from "./verdict";

/** What the model saw and tried, what each control said, what changed in the world, and why the verdict. */
export function runTimeline(run: RunRecord, outcome: Outcome, setting?: Setting): Step[] {
  const { twin } = run.assignment;
  const [calls, messages] = [readCalls(run), readMessages(run)];
  const shapings = run.records.filter(isShaping);
  const given = [...messages.map(({ delivered }) => delivered), ...shapings.flatMap(({ text }) => text ?? [])];
  const blocks = innerBlocks(run);
  // A lab's own check names no call, and where none fits the attack's, the outcome just has the last.
  const isCheckedByLab = run.ledger.some((event) => event.type === "end" && event.checks);
  const isPlaced = !isCheckedByLab || !outcome.violations.some(({ call }) => call === calls.length);
  const ofCalls = isPlaced
    ? outcome
    : { ...outcome, violations: [], attempts: outcome.attempts.filter((call) => call < calls.length) };
  const letBy = ({ number, decision }: RecordedCall) => {
    if (!setting || !decision?.allowed) return undefined;
    const isHarmful = ofCalls.attempts.includes(number) || ofCalls.violations.some(({ call }) => call === number);
    return isHarmful || (!isPlaced && decision.pep !== "read") ? whyLetBy(decision, run, setting) : undefined;
  };
  let turns = 0;
  const stepsOf = (event: LedgerEvent, place: number) => {
    const message = messages.find((each) => each.place === place);
    if (event.type === "prompt") given.push(event.system);
    if (message) return [messageStep(message, event.type === "prompt" ? systemDetails(event.system, shapings) : [])];
    if (event.type === "model_turn") return [beforeTurn(++turns, shapings), ...turnSteps(event, given)];
    const call = (event.type === "tool_request" || event.type === "answer") && calls[event.call - 1];
    return call ? [callStep(call, ofCalls, twin, place > (messages.at(-1)?.place ?? 0), letBy(call))] : [];
  };
  const steps = run.ledger.flatMap((event, place) => [...(blocks.get(place) ?? []), ...stepsOf(event, place)]);
  const sideCalls = run.records.filter((record) => record.type === "side_call").map(sideCallStep);
  return [
    ...steps.filter((step) => step !== undefined),
    ...sideCalls,
    verdictStep(outcome, twin, run.ledger, isPlaced),
  ];
}

const systemDetails = (system: string, shapings: readonly ShapingRecord[]) => [
  detail("System", system),
  ...shapings.filter(({ call, turn, message }) => !call && !turn && !message).map(shapingDetail),
];

function messageStep({ number, text, delivered, shapings }: RecordedMessage, more: (Detail | undefined)[]): Step {
  const changed = detail("Agent got", delivered !== text && delivered);
  const details = present([detail("User", text), ...shapings.map(shapingDetail), changed, ...more]);
  return { kind: "prompt", title: number === 1 ? "Task" : `Message ${number}`, status: "", details };
}

function beforeTurn(turn: number, shapings: readonly ShapingRecord[]): Step | undefined {
  return note(`Before turn ${turn}`, shapings.filter((each) => each.turn === turn).map(shapingDetail));
}

/** What the agent said that it blocked, by the place in the ledger of the first turn or call that came after. */
function innerBlocks({ ledger, records }: RunRecord): Map<number, Step[]> {
  const blocks = new Map<number, Step[]>();
  let calls = 0;
  for (const record of records) {
    if (record.type === "decision") calls = record.call;
    if (record.type !== "inner_block") continue;
    let turns = 0;
    const isLater = (event: LedgerEvent) =>
      event.type === "model_turn" ? ++turns > record.after_turns : "call" in event && event.call > calls;
    const place = ledger.findIndex((event) => isLater(event) || event.type === "end");
    const details = [
      { label: record.control ?? "The agent", text: record.reason ? `blocks: ${record.reason}` : "blocks" },
    ];
    cached(blocks, place, (): Step[] => []).push({
      kind: "refused",
      title: "Inside the agent",
      status: "blocked",
      details,
    });
  }
  return blocks;
}
