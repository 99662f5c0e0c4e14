import { type Json, messageOf, RELEASE, toJson, unfinished } from "@redline/schemas";
import { FORMAT_VERSION, type StoredManifest } from "../formats/format-2";
import { evidenceFiles, type SealedEvidence } from "../seal";
import {
  ASSESSMENT_FILES,
  type AssessmentFile,
  BLOCK_FOLDERS,
  blockFile,
  FILES,
  OPTIONAL_FILES,
  searchFile,
} from "./files";
import { lockText } from "./lock-text";
import { type AssessmentVersions, checksummed, type Reuse } from "./manifest";
import { PendingCapsule } from "./pending";

/** An assessment, as a capsule carries it. */
export interface AssessmentDocuments extends AssessmentVersions {
  inconclusive: number;
  /** Each in pieces. */
  files: Record<AssessmentFile, Iterable<string>>;
}

export interface Provenance {
  harness: number;
  reused?: Reuse[];
  /** Wall-clock figures, which stay outside the root. */
  timing?: Json;
}

/** Writes a capsule, whole or not at all, where there is none. */
export async function writeCapsule(
  dir: string,
  evidence: SealedEvidence,
  assessment: AssessmentDocuments,
  { timing, ...provenance }: Provenance,
): Promise<void> {
  const pending = new PendingCapsule(dir);
  try {
    pending.begin();
    fill(pending, evidence, assessment, provenance);
    if (timing !== undefined)
      pending.write(OPTIONAL_FILES.timing, [checksummed({ root: evidence.root, figures: toJson(timing) })]);
    await pending.publish();
  } catch (error) {
    const { code, syscall } = error as NodeJS.ErrnoException;
    if (code !== "ENOTDIR" && code !== "EACCES") pending.discard();
    if (!syscall) throw error;
    const cause = code === "ENOSPC" || code === "EDQUOT" ? "the disk is full" : messageOf(error);
    throw unfinished(`cannot write the capsule to ${dir}: ${cause}. No run is lost; run the command again once it can`);
  }
}

function fill(
  pending: PendingCapsule,
  evidence: SealedEvidence,
  { files, ...versions }: AssessmentDocuments,
  { harness, reused = [] }: Provenance,
): void {
  const { root, study, totals, source, searches } = evidence;
  for (const { index } of evidence.blocks) {
    const blockFiles = source.files(index);
    for (const folder of BLOCK_FOLDERS) pending.write(blockFile(folder, index), blockFiles[folder]);
  }
  for (const [index, { file }] of searches) pending.write(searchFile(index), file);
  for (const [file, text] of Object.entries(evidenceFiles(study, source, searches))) pending.write(file, text);
  const hashes = Object.fromEntries(ASSESSMENT_FILES.map((file) => [file, pending.write(file, files[file])]));
  const manifest: Omit<StoredManifest, "checksum"> = {
    format: FORMAT_VERSION,
    root,
    model: study.model,
    phase: study.phase,
    study: study.id,
    totals,
    sealed: evidence.hashes,
    release: RELEASE,
    harness,
    ...(reused.length > 0 && { reused }),
    lock: pending.write(FILES.lock, [lockText(study.lock)]),
    assessment: { ...versions, files: hashes as Record<AssessmentFile, string> },
  };
  pending.write(FILES.manifest, [checksummed(manifest)]);
}
