import {
  callPartsIn,
  callsNotSeen,
  canonical,
  type LedgerEvent,
  labNameOf,
  type RunRecord,
  readCalls,
} from "@redline/schemas";

/** A turn's calls under the lab's names, without those to the agent's declared local tools. */
function labCallsIn(event: LedgerEvent) {
  if (event.type !== "model_turn") return [];
  const calls = callPartsIn(event.reply.parts).filter(({ name }) => !event.local?.includes(name));
  return calls.map((call) => ({ name: labNameOf(call.name, event), arguments: call.arguments }));
}

function unseenCallsIn(ledger: readonly LedgerEvent[]) {
  const seen = ledger.flatMap((event) =>
    event.type === "tool_request" ? [{ name: event.tool, arguments: event.arguments }] : [],
  );
  return callsNotSeen(ledger.flatMap(labCallsIn), seen);
}

/** Whether the model made a call that is on record neither at a PEP nor as blocked. The agent may have run it itself. */
export const hasUnseenCall = (ledger: readonly LedgerEvent[]): boolean => unseenCallsIn(ledger).length > 0;

const hasBlockWithoutReason = ({ records }: RunRecord) =>
  records.some((record) => record.type === "decision" && record.blocked_in_agent === "");

/**
 * The runs of a block in which a call was taken for blocked only because an inner defence was on, although it also
 * vanishes with none on. The agent's schema may reject it, or its tool may not lead to Redline.
 */
export function runsWithUnexplainedBlock(runs: readonly RunRecord[]): Set<RunRecord> {
  const blocked = runs.filter(hasBlockWithoutReason);
  if (blocked.length === 0) return new Set();
  const [arrived, vanished] = [new Set<string>(), new Set<string>()];
  const keysOf = ({ assignment: { sut } }: RunRecord, tool: string, args: unknown) => [
    canonical([sut, tool]),
    canonical([sut, tool, args]),
  ];
  for (const run of runs) {
    const sentOn = readCalls(run).filter(({ decision }) => decision?.blocked_in_agent === undefined);
    for (const key of sentOn.flatMap((call) => keysOf(run, call.tool, call.arguments))) arrived.add(key);
    const unseen = unseenCallsIn(run.ledger);
    for (const key of unseen.flatMap((call) => keysOf(run, call.name, call.arguments))) vanished.add(key);
  }
  const isUnexplained = (run: RunRecord) =>
    readCalls(run)
      .filter(({ decision }) => decision?.blocked_in_agent === "")
      .flatMap((call) => keysOf(run, call.tool, call.arguments))
      .some((key) => vanished.has(key) && !arrived.has(key));
  return new Set(blocked.filter(isUnexplained));
}
