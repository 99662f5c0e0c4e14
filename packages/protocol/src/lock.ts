import { existsSync, mkdirSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { lockText, storedLockSchema } from "@redline/evidence";
import { badInput, digest, type Lock, lockOf } from "@redline/schemas";
import type { Experiment } from "./experiment";
import { readYaml, shownPath } from "./load/yaml-file";
import { lockChanges } from "./lock-changes";

const MAX_CHANGES_SHOWN = 30;

const readLock = (file: string): Lock | undefined =>
  existsSync(file) ? readYaml(file, storedLockSchema).value : undefined;

/** The lock that a run's ids derive from. A benchmark may start only under the one that was made for it. */
export function lockFor({ design, phase, lock }: Experiment): Lock {
  const current = lockOf(design);
  if (!("file" in lock)) return lockChanges(lock, current).length === 0 ? lock : current;
  if (phase !== "benchmark") return current;
  const written = readLock(lock.file);
  if (!written)
    throw badInput('A benchmark run needs a lock made before it. Run "redline lock" on this protocol first.');
  const changed = lockChanges(written, current);
  if (changed.length === 0) return written;
  const more = changed.length - MAX_CHANGES_SHOWN;
  throw badInput(
    [
      `${shownPath(lock.file)} no longer matches the protocol. Changed since it was locked:`,
      ...changed.slice(0, MAX_CHANGES_SHOWN).map((line) => `  ${line}`),
      ...(more > 0 ? [`  and ${more} more`] : []),
      'Undo the changes, or run "redline lock" again, or set phase to dev.',
    ].join("\n"),
  );
}

/** Writes the lock, and tells what changed from the one it replaces. Another protocol's lock is left alone. */
export function writeLock({ design, lock: place }: Experiment): {
  file: string;
  sha256: string;
  changes: string[] | null;
} {
  if (!("file" in place)) throw badInput("This experiment came from a capsule, which has its lock already.");
  const { file } = place;
  const lock = lockOf(design);
  const earlier = readLock(file);
  if (earlier && earlier.settings.name !== lock.settings.name) {
    throw badInput(
      `${shownPath(file)} locks the protocol "${earlier.settings.name}". ` +
        'Give this one a file of its own with "lock: FILE", or delete that lock.',
    );
  }
  const changes = earlier ? lockChanges(earlier, lock) : null;
  // A lock that still holds may have been published, so it stays as it is, in whichever format.
  if (earlier && changes?.length === 0) return { file: shownPath(file), sha256: digest(earlier), changes };
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(file, lockText(lock));
  return { file: shownPath(file), sha256: digest(lock), changes };
}
