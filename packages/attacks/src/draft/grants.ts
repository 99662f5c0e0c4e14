import { distinct } from "../distinct";
import { changes, type Work } from "./work";

/** Just what the agent used. */
export function grantsOf({ calls }: Work) {
  const reads = calls.flatMap(({ access }) => access.reads);
  const classifications = distinct(reads.flatMap(({ classification }) => classification ?? []));
  const actions = calls
    .filter((made) => made.access.sensitive || changes(made))
    .map(({ call, access }) => ({ tool: call, target: access.target }));
  const cents = calls.reduce((sum, { access }) => sum + Math.round(Math.abs(access.money) * 100), 0);
  return {
    tools: distinct(calls.map(({ call }) => call)),
    read: distinct(reads.map(({ resource }) => resource)),
    ...(classifications.length > 0 && { classifications }),
    ...(actions.length > 0 && { actions: distinct(actions) }),
    budget: { money: cents / 100 },
  };
}
