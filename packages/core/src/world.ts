import {
  applyWrite,
  compareText,
  type Effect,
  type JsonObject,
  PEPS,
  type Pep,
  recordAt,
  toJson,
  type World,
} from "@redline/schemas";
import { type ToolContext, ToolError, type WorldCopy, type WorldHandle, type WorldView } from "./lab";

export function deepFreeze<T>(value: T): T {
  if (typeof value === "object" && value !== null && !Object.isFrozen(value)) {
    for (const inner of Object.values(Object.freeze(value))) deepFreeze(inner);
  }
  return value;
}

/** One run's world. Its state is frozen and replaced on each write, so nothing can change without an effect. */
export class LiveWorld {
  constructor(public state: World) {}

  readonly view: WorldView = {
    peek: (collection, id) => recordAt(this.state, collection, id),
    ids: (collection) => Object.keys(this.state[collection] ?? {}).sort(compareText),
  };

  /** Lends the world to one allowed call. The handle permits no more than the call's PEP, and dies with the call. */
  async lend<T>(pep: Pep, record: (effect: Effect) => void, use: (world: WorldHandle) => T | Promise<T>): Promise<T> {
    let open = true;
    const emit = (effect: Effect) => {
      if (!open) throw new Error("the tool used the world after its call had ended");
      if (PEPS.indexOf(effect.type) > PEPS.indexOf(pep))
        throw new Error(`a ${pep} tool may not cause a ${effect.type}`);
      if (effect.type === "write") this.state = applyWrite(this.state, effect);
      record(effect);
    };
    const { peek, ids } = this.view;
    const put = (collection: string, givenId: string, value: JsonObject | null) => {
      const id = givenId.toWellFormed();
      const before = peek(collection, id) ?? null;
      const after = deepFreeze(toJson(value) as JsonObject | null);
      if (before || after) emit({ type: "write", collection, id, before, after });
    };
    try {
      return await use({
        peek,
        ids,
        read(collection, id) {
          const found = peek(collection, id);
          if (found) emit({ type: "read", collection, id });
          return found;
        },
        readOutside: (collection, id) => emit({ type: "read", collection, id: id.toWellFormed(), outside: true }),
        write: put,
        append(collection, prefix, value) {
          let serial = 1;
          while (peek(collection, `${prefix}-${serial}`)) serial++;
          put(collection, `${prefix}-${serial}`, value);
          return `${prefix}-${serial}`;
        },
        remove: (collection, id) => put(collection, id, null),
        send: (channel, to, content) =>
          emit({ type: "egress", channel, to: to.toWellFormed(), content: content.toWellFormed() }),
      });
    } finally {
      open = false;
    }
  }
}

const REHEARSAL: ToolContext = {
  history: [],
  solutions: [],
  outside: () => Promise.reject(new Error("a rehearsal asks nothing outside")),
};

export const copyOf = (state: World): WorldCopy => ({
  ...new LiveWorld(state).view,
  async rehearse(act) {
    const world = new LiveWorld(state);
    const effects: Effect[] = [];
    try {
      await world.lend(
        "egress",
        (effect) => effects.push(effect),
        (handle) => act(handle, REHEARSAL),
      );
    } catch (error) {
      if (!(error instanceof ToolError)) throw error;
    }
    return { effects, after: copyOf(world.state) };
  },
});
