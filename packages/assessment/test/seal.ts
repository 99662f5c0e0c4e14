import { type SealedBlock, sealEvidence, writeCapsule } from "@redline/evidence";
import type { Json, Study } from "@redline/schemas";
import { assess, documentsOf } from "../src";

export const evidenceOf = (study: Study, { summary, files }: SealedBlock) =>
  sealEvidence(study, { summary: () => summary, files: () => files });

/** Writes the capsule of a study that has one block. `versions` replaces what its assessment says made it. */
export async function sealCapsule(
  dir: string,
  study: Study,
  block: SealedBlock,
  { timing, versions }: { timing?: Json; versions?: object } = {},
) {
  const evidence = evidenceOf(study, block);
  await writeCapsule(dir, evidence, { ...documentsOf(assess(evidence)), ...versions }, { harness: 1, timing });
  return evidence;
}
