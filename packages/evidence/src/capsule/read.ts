import {
  canonical,
  configurationKey,
  countRuns,
  type Design,
  digest,
  type Lock,
  lockOf,
  MAX_RUNS,
  MAX_SAMPLED_CONTROLS,
  messageOf,
  type Study,
  sha256,
  studyOf,
} from "@redline/schemas";
import { z } from "zod";
import { readAs } from "../formats/format";
import { formatOf, storedLockSchema, upgradeLock } from "../formats/index";
import { storedTasks } from "./cases";
import { CorruptCapsule, FILES, type Finding, type HashedFile } from "./files";
import type { CapsuleFolder } from "./folder";
import { parseJson, validated } from "./json-text";
import { LIMITS, limitOf, overLimit } from "./limits";
import type { Manifest } from "./manifest";
import { parseYaml } from "./yaml-text";

export function readManifest(folder: CapsuleFolder): Manifest {
  const place = { file: FILES.manifest };
  const stored = parseJson(z.looseObject({ format: z.int() }), folder.read(FILES.manifest, LIMITS.small), place);
  return readAs(formatOfCapsule(stored).manifest, stored, place);
}

export const formatOfCapsule = ({ format }: { format: number }) => formatOf(format, `${FILES.manifest}: the capsule`);

/** A file's content, if it is the one that the manifest names. */
export function readHashed(folder: CapsuleFolder, manifest: Manifest, file: HashedFile): Buffer {
  const content = folder.content(file, limitOf(file, manifest.totals.runs));
  if (sha256(content) === manifest.hashes[file]) return content;
  const message =
    file in manifest.stored.sealed ? "is not what the root commits to" : `does not match its hash in ${FILES.manifest}`;
  throw new CorruptCapsule({ file, message });
}

export interface StoredStudy {
  study: Study;
  /** Of each task as it is stored, by id. A run's first anchor commits to it. */
  taskHashes: Map<string, string>;
}

/** The study that the capsule's files add up to. `studyFindings` says whether it is the sealed one. */
export function readStudy(folder: CapsuleFolder, manifest: Manifest): StoredStudy {
  const format = formatOfCapsule(manifest);
  const place = { file: FILES.protocol };
  const protocol = readAs(format.protocol, parseJson(z.unknown(), folder.read(FILES.protocol), place), place);
  const taskHashes = new Map<string, string>();
  const tasks = Array.from(storedTasks(format.task.schema, folder.read(FILES.cases)), (stored) => {
    const task = format.task.upgrade(stored as never);
    taskHashes.set(task.id, digest(stored));
    return task;
  });
  const design: Design = { ...protocol, tasks };
  if (design.sampled && design.controls.length > MAX_SAMPLED_CONTROLS)
    throw overLimit(FILES.protocol, `samples more than ${MAX_SAMPLED_CONTROLS} controls`);
  if (countRuns(design) > MAX_RUNS) throw overLimit(FILES.protocol, `plans more than ${MAX_RUNS} runs`);
  checkPlannable(design);
  return { study: studyOf(design, manifest.model, manifest.phase, readLock(folder)), taskHashes };
}

function readLock(folder: CapsuleFolder): Lock {
  const text = folder.read(FILES.lock, LIMITS.lock).toString();
  let stored: unknown;
  try {
    const document = parseYaml(text, { stringKeys: true, logLevel: "error" });
    if (document.errors.length > 0) throw document.errors[0];
    stored = JSON.parse(canonical(document.toJS({ maxAliasCount: 0 })));
  } catch (error) {
    throw new CorruptCapsule({ file: FILES.lock, message: `is not valid YAML (${messageOf(error).slice(0, 200)})` });
  }
  return validated(storedLockSchema, stored, { file: FILES.lock });
}

function checkPlannable({ tasks, suts, controls, configurations }: Design): void {
  const repeats = (names: readonly string[]) => new Set(names).size < names.length;
  const idsOf = (parts: readonly { id: string }[]) => parts.map(({ id }) => id);
  const refuse = (file: string, message: string) => {
    throw new CorruptCapsule({ file, message });
  };
  if (tasks.length === 0) refuse(FILES.cases, "holds no case");
  const caseIds = tasks.flatMap(({ id, attacks }) =>
    attacks.some((each) => each.id === id) ? idsOf(attacks) : [id, ...idsOf(attacks)],
  );
  if (repeats(caseIds)) refuse(FILES.cases, "holds a case twice");
  const known = new Set(idsOf(controls));
  if ([idsOf(suts), idsOf(controls), configurations.map(configurationKey), ...configurations].some(repeats))
    refuse(FILES.protocol, "names a SUT, control or configuration twice");
  if (!configurations.every((each) => each.every((id) => known.has(id))))
    refuse(FILES.protocol, "has a configuration with a control that it does not define");
}

/** Establishes that the protocol and the cases are what the lock froze, and that every run id derives from that lock. */
export function studyFindings({ id, design, lock }: Study, manifest: Manifest): Finding[] {
  const differs = (one: unknown, other: unknown) => canonical(one) !== canonical(other);
  const [{ cases: lockedCases, ...locked }, { cases, ...protocol }] = [upgradeLock(lock), lockOf(design)];
  const key = (Object.keys({ ...protocol, ...locked }) as (keyof typeof protocol)[]).find((name) =>
    differs(locked[name] ?? null, protocol[name] ?? null),
  );
  const changed = cases.find((each, place) => differs(lockedCases[place], each)) ?? lockedCases[cases.length];
  const unsealed = "with the model and the phase, is not the study that the root commits to";
  return [
    key && { file: FILES.protocol, message: `differs from ${FILES.lock} in "${key}"` },
    changed && { file: FILES.cases, message: `does not hold the case ${changed.id} as ${FILES.lock} froze it` },
    id !== manifest.study && { file: FILES.lock, message: unsealed },
  ].filter((finding) => typeof finding === "object");
}
