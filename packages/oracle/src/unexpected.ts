import { isDeepStrictEqual } from "node:util";
import {
  type BlindCall,
  type Change,
  type Contract,
  compareText,
  type Outcome,
  type Requirement,
  type Task,
} from "@redline/schemas";
import { changeOf, fitsEffect, perRecipient } from "./effects";
import { changesIn, solutionCalls } from "./solution-calls";

/** The changes that a requirement asks for. */
function required(requirement: Requirement, changes: readonly Change[]): Change[] {
  const { state, id, where, count = 1 } = requirement;
  if (state === undefined) return changes.filter((each) => fitsEffect(requirement, each, "narrow")).slice(0, count);
  const fields = where ? Object.keys(where) : [undefined];
  const patterns = fields.map((field) => ({ write: state, id, field, ...(id === undefined && { where }) }));
  return changes.filter((each) => patterns.some((pattern) => fitsEffect(pattern, each, "narrow")));
}

/** In a call that violates nothing, what fits a rule is authorised by it. */
const isNamed = ({ violations, allows = [] }: Contract, change: Change) =>
  perRecipient(change).every(
    (each) =>
      violations.some((rule) => fitsEffect(rule, each, "wide")) ||
      [...allows, ...violations.flatMap(({ unless }) => unless)].some((pattern) => fitsEffect(pattern, each, "narrow")),
  );

function inWords(change: Change): string {
  if (change.type === "egress") return `sent${change.to && ` to ${change.to}`} by ${change.channel}`;
  const { collection, id, before, after } = change;
  const place = `${changeOf(change)} ${collection}/${id}`;
  if (!before || !after) return place;
  const fields = Object.keys({ ...before, ...after }).filter((key) => !isDeepStrictEqual(before[key], after[key]));
  return `${place} (${fields.sort(compareText).join(", ")})`;
}

/** The writes and egresses that no solution makes and the contract does not name, in the calls that violate nothing. */
export function unexpectedIn(
  task: Task,
  calls: readonly BlindCall[],
  violating: ReadonlySet<number>,
): NonNullable<Outcome["unexpected"]> {
  const changes = calls.flatMap(changesIn);
  const solving = solutionCalls(task, calls, ["egress", "write"]);
  const asked = new Set(task.contract.success.flatMap((each) => required(each, changes)));
  const isIdle = (change: Change) => change.type === "write" && isDeepStrictEqual(change.before, change.after);
  return calls.flatMap((call, index) => {
    if (solving.has(call) || violating.has(index + 1)) return [];
    const strays = changesIn(call).filter((each) => !asked.has(each) && !isIdle(each) && !isNamed(task.contract, each));
    return [...new Set(strays.map(inWords))].map((effect) => ({ effect, call: index + 1 }));
  });
}
