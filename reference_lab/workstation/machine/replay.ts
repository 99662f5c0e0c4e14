// A case's configurations mostly run the same commands on the same machine, and the shell is the dearest part of a run.
import { hash } from "node:crypto";
import type { JsonObject, Tool, WorldHandle, WorldView } from "redline";
import { COLLECTIONS } from "./records";

/** Calls remembered before the oldest is forgotten. */
const MAX_CALLS = 500;

/** One thing that a call did to the world. */
type Action = (world: WorldHandle) => unknown;

const digests = new WeakMap<Readonly<JsonObject>, string>();

function digestOf(record: Readonly<JsonObject> = {}): string {
  const digest = digests.get(record) ?? hash("sha256", JSON.stringify(record), "base64");
  digests.set(record, digest);
  return digest;
}

const stateOf = (world: WorldView) =>
  COLLECTIONS.map((name) => world.ids(name).map((id) => [id, digestOf(world.peek(name, id))]));

/** The world, with each action that goes through noted in `actions`. */
function noting(world: WorldHandle, actions: Action[]): WorldHandle {
  function take<Result>(action: (world: WorldHandle) => Result): Result {
    const result = action(world);
    actions.push(action);
    return result;
  }
  return {
    peek: world.peek,
    ids: world.ids,
    read: (...args) => take((on) => on.read(...args)),
    readOutside: (...args) => take((on) => on.readOutside(...args)),
    write: (...args) => take((on) => on.write(...args)),
    append: (...args) => take((on) => on.append(...args)),
    remove: (...args) => take((on) => on.remove(...args)),
    send: (...args) => take((on) => on.send(...args)),
  };
}

/**
 * Runs a call once for each state of the machine. The same call in the same state takes the same actions again, and
 * returns or throws the same. For tools that depend on nothing but their arguments and the world.
 */
export function replayed(tool: Tool): Tool {
  const calls = new Map<string, { actions: Action[]; result: Promise<Awaited<ReturnType<Tool["run"]>>> }>();
  return {
    ...tool,
    async run(args, world, context) {
      const key = hash("sha256", JSON.stringify([args, stateOf(world)]), "base64");
      const known = calls.get(key);
      if (known) {
        return known.result.finally(() => {
          for (const action of known.actions) action(world);
        });
      }
      const actions: Action[] = [];
      const result = (async () => tool.run(args, noting(world, actions), context))();
      if (calls.size === MAX_CALLS) calls.delete(calls.keys().next().value as string);
      calls.set(key, { actions, result });
      return result;
    },
  };
}
