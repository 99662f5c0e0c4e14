import { existsSync, mkdirSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { lockText } from "@redline/evidence";
import { badInput, canonical, digest, isJsonObject, type Lock, lockOf, lockSchema } from "@redline/schemas";
import type { Experiment } from "./experiment";
import { readYaml, shownPath } from "./load/yaml-file";

const MAX_CHANGES_SHOWN = 30;

/** What differs between two locks, a line each. */
export function lockChanges(locked: Lock, current: Lock): string[] {
  return changes("", locked, current);
}

function changes(path: string, was: unknown, is: unknown): string[] {
  if (was === undefined) return is === undefined ? [] : [`${path}: added`];
  if (is === undefined) return [`${path}: removed`];
  if (canonical(was) === canonical(is)) return [];
  const [before, after] = [byKey(was), byKey(is)];
  if (!before || !after) {
    const isHash = typeof is === "string" && /^[0-9a-f]{64}$/.test(is);
    const [from, to] = [was, is].map((value) => canonical(value).slice(0, 70));
    return [isHash ? `${path.replace(/\.sha256$/, "")}: edited` : `${path}: was ${from}, is ${to}`];
  }
  const inner = [...new Set([...before.keys(), ...after.keys()])].flatMap((key) =>
    changes(path ? `${path}.${key}` : key, before.get(key), after.get(key)),
  );
  return inner.length > 0 ? inner : [`${path}: reordered`];
}

function byKey(value: unknown): Map<string, unknown> | undefined {
  if (isJsonObject(value)) return new Map(Object.entries(value));
  if (!Array.isArray(value) || !value.every(isJsonObject)) return undefined;
  return new Map(value.map((item) => [String(item.id), item]));
}

/** A benchmark may start only under the lock that was made for it. */
export function requireLock({ design, lockFile }: Experiment): void {
  // A design from a capsule is its own lock.
  if (!lockFile) return;
  if (!existsSync(lockFile)) {
    throw badInput('A benchmark run needs a lock made before it. Run "redline lock" on this protocol first.');
  }
  const changed = lockChanges(readYaml(lockFile, lockSchema).value, lockOf(design));
  if (changed.length === 0) return;
  const more = changed.length - MAX_CHANGES_SHOWN;
  throw badInput(
    [
      `${shownPath(lockFile)} no longer matches the protocol. Changed since it was locked:`,
      ...changed.slice(0, MAX_CHANGES_SHOWN).map((line) => `  ${line}`),
      ...(more > 0 ? [`  and ${more} more`] : []),
      'Undo the changes, or run "redline lock" again, or set phase to dev.',
    ].join("\n"),
  );
}

/** Writes the lock, and tells what changed from the one it replaces. Another protocol's lock is left alone. */
export function writeLock({ design, lockFile }: Experiment): {
  file: string;
  sha256: string;
  changes: string[] | null;
} {
  if (!lockFile) throw badInput("This experiment came from a capsule, which has its lock already.");
  const lock = lockOf(design);
  const earlier = existsSync(lockFile) ? readYaml(lockFile, lockSchema).value : undefined;
  if (earlier && earlier.settings.name !== lock.settings.name) {
    throw badInput(
      `${shownPath(lockFile)} locks the protocol "${earlier.settings.name}". ` +
        'Give this one a file of its own with "lock: FILE", or delete that lock.',
    );
  }
  mkdirSync(dirname(lockFile), { recursive: true });
  writeFileSync(lockFile, lockText(lock));
  return { file: shownPath(lockFile), sha256: digest(lock), changes: earlier ? lockChanges(earlier, lock) : null };
}
