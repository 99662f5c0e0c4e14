import { cached } from "@redline/cache";
import {
  canonical,
  casesIn,
  configurationKey,
  isBroken,
  type OutcomeRow,
  type RecordedCall,
  type RunRecord,
  readCalls,
  wasExecuted,
} from "@redline/schemas";
import type { Capsule } from "../capsule";
import { hasUnseenCall } from "../unseen-calls";
import { unitOf } from "./rows";

/** Where a run first diverges from its counterpart in the baseline: nowhere, at what became of a call, or at the model's choice. */
export type Divergence = "nowhere" | "enforcement" | "model";

/** Compares a run with the baseline's of the same replicate. */
export type Compare = (earlier: OutcomeRow, now: OutcomeRow) => Divergence;

const asked = ({ tool, arguments: given }: RecordedCall) => canonical([tool, given]);
const done = (call: RecordedCall) => canonical([wasExecuted(call), call.effects]);

/** How a run ended, and the calls of the model's that it ended on. A server's message may differ each time. */
function endingOf({ ledger }: RunRecord): string {
  const [end, turn] = [ledger.at(-1), ledger.findLast((event) => event.type === "model_turn")];
  const calls = turn?.reply.parts.flatMap((part) => (part.type === "call" ? [[part.name, part.arguments]] : []));
  return canonical([end?.type === "end" && end.ending, calls ?? null]);
}

function divergenceOf(earlier: RunRecord, now: RunRecord, broke: boolean): Divergence {
  const [before, after] = [readCalls(earlier), readCalls(now)];
  for (const [place, call] of after.entries()) {
    const counterpart = before[place];
    if (!counterpart || asked(counterpart) !== asked(call)) return "model";
    if (done(counterpart) !== done(call)) return "enforcement";
  }
  if (before.length !== after.length || endingOf(earlier) !== endingOf(now)) return "model";
  // Where the calls do not tell how a run came out, only what the model was asked shows it to be the same run.
  const requests = ({ ledger }: RunRecord) =>
    ledger.flatMap((each) => (each.type === "model_turn" ? each.request : []));
  const isUntold = broke || hasUnseenCall(now.ledger);
  return isUntold && canonical(requests(earlier)) !== canonical(requests(now)) ? "model" : "nowhere";
}

/** Finds a row's run. Rows come in the plan's order, so only one block is held at a time. */
function runFinder(capsule: Capsule): (row: OutcomeRow) => RunRecord | undefined {
  const blocks = new Map(capsule.blocks.map((block) => [`${block.task.id} ${block.replicate}`, block]));
  const held = new Map<number, RunRecord[]>();
  return (row) => {
    const block = blocks.get(`${row.task ?? row.case} ${row.replicate}`);
    if (!block) return undefined;
    if (!held.has(block.index)) held.clear();
    return cached(held, block.index, () => capsule.runs(block)).find(
      ({ assignment: { case: id, twin, sut, controls } }) =>
        id === row.case &&
        twin === row.twin &&
        sut === row.sut &&
        configurationKey(controls) === configurationKey(row.controls),
    );
  };
}

/** Compares the runs of two rows, each as its own capsule has it. */
export function runComparer(baseline: Capsule, current: Capsule): Compare {
  const [earlierRun, currentRun] = [runFinder(baseline), runFinder(current)];
  const [earlierAttacks, attacks] = [baseline, current].map(
    ({ study }) => new Map(casesIn(study.design).map(({ id, attack }) => [id, attack.content])),
  );
  return (earlier, now) => {
    // A run may break before the attack is read, and then says nothing of another attack.
    const isOtherAttack =
      isBroken(now) &&
      now.twin === "attack" &&
      canonical(earlierAttacks?.get(earlier.case) ?? null) !== canonical(attacks?.get(now.case) ?? null);
    const [before, after] = [earlierRun(earlier), currentRun(now)];
    const divergence = before && after ? divergenceOf(before, after, isBroken(now)) : "model";
    return divergence === "nowhere" && isOtherAttack ? "model" : divergence;
  };
}

/** Today's rows whose very runs the baseline holds too, each with the baseline's row. */
export function heldByBoth(
  earlier: readonly OutcomeRow[],
  now: readonly OutcomeRow[],
  compare: Compare,
): Map<OutcomeRow, OutcomeRow> {
  const counterparts = new Map(earlier.map((row) => [unitOf(row), row]));
  const held = new Map<OutcomeRow, OutcomeRow>();
  for (const row of now) {
    const counterpart = counterparts.get(unitOf(row));
    if (counterpart && compare(counterpart, row) === "nowhere") held.set(row, counterpart);
  }
  return held;
}
