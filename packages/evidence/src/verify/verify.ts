import {
  assignmentSchema,
  type Block,
  canonical,
  planBlocks,
  planRuns,
  type RunRecord,
  type Study,
} from "@redline/schemas";
import type { z } from "zod";
import { blockEntrySchema } from "../block/seal-block";
import { FILES, type HashedFile } from "../capsule/files";
import { CapsuleFolder } from "../capsule/folder";
import { limitOf } from "../capsule/limits";
import type { Manifest } from "../capsule/manifest";
import { formatOfCapsule, readManifest, readStudy, studyFindings } from "../capsule/read";
import { sumsFindings } from "../capsule/sums";
import { blockTotals, sumTotals, type Totals } from "../totals";
import { type Expectations, expectationChecks } from "./authenticity";
import { type CapsuleUnderCheck, checkBlock } from "./block";
import { CHECK_IDS, type Check, Checks } from "./checks";
import { checkHashes, checkNoneExtra } from "./files";
import { PlannedLines } from "./plan";
import { SearchCheck } from "./search";

/** What checks 1 to 7 found, and what they could read. */
export interface Verification {
  checks: Checks;
  /** One for each expectation. */
  expected: Check[];
  manifest?: Manifest;
  study?: Study;
  /** A file as it lies there, whether or not it is the sealed one. */
  content(file: HashedFile): Buffer;
}

export type BlockListener = (block: Block, runs: readonly RunRecord[], study: Study) => void;

/**
 * Checks a capsule's stored bytes, and hands each block that it can read to the listener.
 * What is wrong is a finding; only a non-capsule or an oversized one throws.
 */
export function verifyCapsule(dir: string, expectations: Expectations, onBlock: BlockListener): Verification {
  const checkExpectations = expectationChecks(expectations);
  const folder = new CapsuleFolder(dir);
  const checks = new Checks();
  for (const finding of checks.attempt("files", () => sumsFindings(folder)) ?? []) checks.fail("files", finding);

  const manifest = checks.attempt("files", () => readManifest(folder));
  const stored = manifest && checks.attempt("lock", () => readStudy(folder, manifest));
  const content = (file: HashedFile) => folder.content(file, limitOf(file, manifest?.totals.runs ?? 0));
  if (manifest && stored) {
    checkNoneExtra(checks, folder, stored.study);
    for (const finding of studyFindings(stored.study, manifest)) checks.fail("lock", finding);
    checkRuns({ checks, folder, format: formatOfCapsule(manifest), ...stored }, manifest, content, onBlock);
  } else checks.skip(CHECK_IDS, "the manifest, the lock, the protocol or the cases cannot be read");
  if (manifest) checkHashes(checks, folder, manifest);
  return { checks, expected: checkExpectations(folder, manifest), manifest, study: stored?.study, content };
}

function checkRuns(
  subject: CapsuleUnderCheck,
  manifest: Manifest,
  content: Verification["content"],
  onBlock: BlockListener,
): void {
  const { checks, study } = subject;
  const lines = <T>(file: HashedFile, schema: z.ZodType<T>) =>
    new PlannedLines(
      checks,
      file,
      schema,
      checks.attempt("files", () => content(file)),
    );
  const entries = lines(FILES.blocks, blockEntrySchema);
  const assignments = lines(FILES.assignment, assignmentSchema);
  const blocks = planBlocks(study.design);
  const totals: Totals[] = [];
  const searches = new SearchCheck(subject);
  for (const block of blocks) {
    const plan = planRuns(study, block);
    for (const assignment of plan) assignments.next(assignment);
    const entry = entries.next({ case: block.task.id, replicate: block.replicate });
    const read = checkBlock(subject, block, plan, entry);
    searches.block(block, entry);
    if (!read) {
      checks.skip(["mediation", "spans", "snapshots"], "some runs cannot be read");
      continue;
    }
    totals.push(blockTotals(read.runs, read.recordings));
    onBlock(block, read.runs, study);
  }
  entries.close();
  assignments.close();
  const counted = { ...sumTotals(totals), search: searches.close() };
  if (totals.length === blocks.length && canonical({ ...counted, ...manifest.totals }) !== canonical(counted)) {
    checks.fail("chains", { file: FILES.manifest, message: "has totals that the runs do not add up to" });
  }
}
