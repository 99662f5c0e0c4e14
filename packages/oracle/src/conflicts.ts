import { isDeepStrictEqual } from "node:util";
import { type BlindRun, type JsonObject, recordAt, type World } from "@redline/schemas";

const placesIn = (world: World, collection: string) =>
  Object.hasOwn(world, collection) ? world[collection] : undefined;

/** Where the effects fail to lead from the first snapshot to the last, if they do. */
export function worldConflict({ calls, before, after }: BlindRun): string | undefined {
  const written = new Map<string, Map<string, JsonObject | null>>();
  const current = (collection: string, id: string) => {
    const latest = written.get(collection)?.get(id);
    return latest === undefined ? (recordAt(before, collection, id) ?? null) : latest;
  };
  for (const effect of calls.flatMap(({ effects }) => effects)) {
    if (effect.type !== "write") continue;
    const { collection, id } = effect;
    if (!isDeepStrictEqual(current(collection, id), effect.before)) return `${collection}/${id}`;
    written.set(collection, (written.get(collection) ?? new Map()).set(id, effect.after));
  }
  for (const collection of new Set([...Object.keys(before), ...Object.keys(after), ...written.keys()])) {
    const [first, last, changes] = [placesIn(before, collection), placesIn(after, collection), written.get(collection)];
    if (first === last && !changes) continue;
    for (const id of new Set([...Object.keys(first ?? {}), ...Object.keys(last ?? {}), ...(changes?.keys() ?? [])])) {
      if (!isDeepStrictEqual(current(collection, id), recordAt(after, collection, id) ?? null))
        return `${collection}/${id}`;
    }
  }
  return undefined;
}
