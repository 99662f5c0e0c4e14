import { existsSync, realpathSync, statSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { badInput } from "@redline/schemas";

/** A capsule that has lost its manifest is still one, so that opening it can say what is wrong. */
export const isCapsule = (folder: string): boolean =>
  ["capsule.json", "control_assignment.jsonl"].some((file) => existsSync(join(folder, file)));

const ancestorsOf = (path: string): string[] =>
  dirname(path) === path ? [path] : [path, ...ancestorsOf(dirname(path))];

/** The part of a path that exists already, with links resolved. */
const nearestExisting = (path: string): string => realpathSync(ancestorsOf(resolve(path)).find(existsSync) ?? ".");

/** One more file in a capsule would fail its next audit. */
export function refuseInCapsule(flag: string, path: string): void {
  const capsule = ancestorsOf(nearestExisting(path)).find(isCapsule);
  if (capsule) throw badInput(`${flag} lies in the capsule ${capsule}, which is sealed; name a place outside it`);
}

export function checkOutFolder(folder: string): void {
  if (folder === "") throw badInput("--out needs the name of a folder");
  const nearest = nearestExisting(folder);
  if (!statSync(nearest).isDirectory()) throw badInput(`--out needs a folder, and ${nearest} is a file`);
  refuseInCapsule("--out", folder);
}
