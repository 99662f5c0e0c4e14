import { upgradeLock } from "@redline/evidence";
import { canonical, isJsonObject, type Lock } from "@redline/schemas";

/** What differs between two locks of any format, a line each. */
export function lockChanges(locked: Lock, current: Lock): string[] {
  return changes("", upgradeLock(locked), upgradeLock(current));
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
