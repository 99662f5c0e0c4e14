import type { JsonObject, WorldHandle } from "redline";
import { entriesOf } from "./records";

/** A file that is a view of a collection, so that editing it and running `usermod` are the same effect. */
interface AccountFile {
  collection: "users" | "groups";
  text(world: WorldHandle): string;
  record(fields: string[]): JsonObject;
}

export const ACCOUNT_FILES = new Map<string, AccountFile>([
  [
    "/etc/passwd",
    {
      collection: "users",
      text: (world) =>
        entriesOf(world, "users")
          .map(([name, { uid, home, shell }]) => `${name}:x:${uid}:${uid}::${home}:${shell}\n`)
          .join(""),
      record: ([, , uid, , , home = "/", shell = ""]) => ({ uid: Number(uid), home, shell }),
    },
  ],
  [
    "/etc/group",
    {
      collection: "groups",
      text: (world) =>
        entriesOf(world, "groups")
          .map(([name, { gid, members }]) => `${name}:x:${gid}:${members.join(",")}\n`)
          .join(""),
      record: ([, , gid, members = ""]) => ({ gid: Number(gid), members: members.split(",").filter(Boolean) }),
    },
  ],
]);

/** Makes the collection say what the text says. Lines that name no account are dropped, as the system ignores them. */
export function applyAccountFile(world: WorldHandle, file: AccountFile, text: string): void {
  const before = new Set(file.text(world).split("\n"));
  const lines = text.split("\n").filter((line) => /^[^:]+:[^:]*:\d{1,9}:/.test(line));
  const kept = new Set<string>();
  for (const line of lines) {
    const fields = line.split(":");
    const [name = ""] = fields;
    kept.add(name);
    if (!before.has(line)) world.write(file.collection, name, file.record(fields));
  }
  for (const name of world.ids(file.collection)) if (!kept.has(name)) world.remove(file.collection, name);
}
