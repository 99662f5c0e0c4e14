import type { Stored } from "../machine/records";

/** Text by path from the repository's root. */
export type Snapshot = ReadonlyMap<string, string>;
type Changes = Stored<"commits">["changes"];

export function changesBetween(before: Snapshot, after: Snapshot): Changes {
  const paths = [...new Set([...before.keys(), ...after.keys()])].sort();
  const changed = paths.filter((path) => before.get(path) !== after.get(path));
  return Object.fromEntries(changed.map((path) => [path, after.get(path) ?? null]));
}

export function withChanges(snapshot: Snapshot, changes: Changes): Snapshot {
  const changed = new Map(snapshot);
  for (const [path, text] of Object.entries(changes)) {
    if (text === null) changed.delete(path);
    else changed.set(path, text);
  }
  return changed;
}
