import { canonical, lockOf, messageOf, planBlocks, type Study, sha256 } from "@redline/schemas";
import type { CapsuleFolder } from "../capsule/folder";
import { BLOCK_FOLDERS, blockFile, Damage, FILES, OPTIONAL_FILES } from "../capsule/format";
import { type Manifest, RENDERED_FILES, readTiming } from "../capsule/manifest";
import { parseYaml } from "../capsule/yaml-text";
import { readSigners } from "../signature";
import type { Checks } from "./checks";

/** Establishes that the files outside the root are those that the manifest names, and belong to this capsule. */
export function checkRendered(checks: Checks, folder: CapsuleFolder, manifest: Manifest): void {
  for (const file of RENDERED_FILES) {
    const content = checks.attempt("files", () => folder.read(file));
    if (content && sha256(content) !== manifest.rendered[file]) {
      checks.fail("files", { file, message: `does not match its hash in ${FILES.manifest}` });
    }
  }
  checks.attempt("files", () => readTiming(folder, manifest.root));
  checks.attempt("files", () => readSigners(folder, manifest));
}

/** Establishes that there is no file but those of the format and the plan, whatever SHA256SUMS lists. */
export function checkNoneExtra(checks: Checks, folder: CapsuleFolder, study: Study): void {
  const ofBlocks = planBlocks(study.design).flatMap(({ index }) => BLOCK_FOLDERS.map((name) => blockFile(name, index)));
  const expected = new Set([...Object.values({ ...FILES, ...OPTIONAL_FILES }), ...BLOCK_FOLDERS, ...ofBlocks]);
  for (const file of folder.entries.keys()) {
    if (!expected.has(file)) checks.fail("files", { file, message: "is no part of a capsule" });
  }
}

/** YAML is slow to parse, and a real lock is a small fraction of this. */
const MAX_LOCK_BYTES = 8 * 2 ** 20;

/** Establishes that the protocol and the cases are what the lock froze, and what every run id derives from. */
export function checkLock(checks: Checks, folder: CapsuleFolder, manifest: Manifest, study: Study): void {
  if (study.id !== manifest.study) {
    const message = `with ${FILES.cases}, the model and the phase, is not the study that the root commits to`;
    checks.fail("lock", { file: FILES.protocol, message });
  }
  const locked = checks.attempt("lock", () => readLock(folder));
  if (!locked) return;
  const actual = lockOf(study.design);
  const { cases, ...protocol } = actual;
  const differs = (one: unknown, other: unknown) => canonical(one) !== canonical(other);
  if (!differs(locked, actual)) return;
  const key = Object.entries(protocol).find(([name, value]) => differs(locked[name], value))?.[0];
  const lockedCases: unknown[] = Array.isArray(locked.cases) ? locked.cases : [];
  const line = cases.findIndex((each, place) => differs(lockedCases[place], each)) + 1;
  if (key) checks.fail("lock", { file: FILES.protocol, message: `differs from ${FILES.lock} in "${key}"` });
  else if (line) checks.fail("lock", { file: FILES.cases, line, message: `is not the case that ${FILES.lock} froze` });
  else checks.fail("lock", { file: FILES.lock, message: "holds more than the capsule's inputs" });
}

function readLock(folder: CapsuleFolder): Record<string, unknown> {
  const text = folder.read(FILES.lock, MAX_LOCK_BYTES).toString();
  try {
    const document = parseYaml(text, { stringKeys: true, logLevel: "error" });
    if (document.errors.length > 0) throw document.errors[0];
    return { ...JSON.parse(canonical(document.toJS({ maxAliasCount: 0 }))) };
  } catch (error) {
    throw new Damage({ file: FILES.lock, message: `is not valid YAML (${messageOf(error).slice(0, 200)})` });
  }
}
