import { planBlocks, planRuns, type Study } from "@redline/schemas";
import { CapsuleFolder } from "../capsule/folder";
import { FILES } from "../capsule/format";
import { checkChecksum, type Manifest, readManifest, rootOf, type SealedFile } from "../capsule/manifest";
import { readStudy } from "../capsule/read-study";
import { sumsFindings } from "../capsule/sums";
import { type Expectations, expectationChecks } from "./authenticity";
import { auditBlock } from "./block";
import { CHECK_IDS, type Check, Checks } from "./checks";
import { checkLock, checkNoneExtra, checkRendered } from "./files";
import { Recomputation } from "./results";
import { RunTables, readSealed } from "./tables";

export interface Audit {
  /** `inconclusive` when nothing is wrong, but this release cannot recompute all of it. */
  result: "pass" | "fail" | "inconclusive";
  /** The root that the capsule states. */
  root: string | null;
  /** The eight, in order, and then one for each expectation. */
  checks: Check[];
}

/** Recomputes a capsule from its own files. What is wrong with it is a finding; only a non-capsule or an oversized one throws. */
export async function auditCapsule(dir: string, expectations: Expectations = {}): Promise<Audit> {
  const checkExpectations = expectationChecks(expectations);
  const folder = new CapsuleFolder(dir);
  const checks = new Checks();
  for (const finding of checks.attempt("files", () => sumsFindings(folder)) ?? []) checks.fail("files", finding);

  const manifest = checks.attempt("files", () => readManifest(folder));
  const study = manifest && checks.attempt("lock", () => readStudy(folder, manifest));
  if (manifest) checkManifest(checks, folder, manifest);
  if (manifest && study) {
    checkNoneExtra(checks, folder, study);
    checkLock(checks, folder, manifest, study);
    await checkRuns(checks, folder, manifest, study);
  } else checks.skip(CHECK_IDS, "the manifest, the protocol or the cases cannot be read");

  const all = [...checks.all, ...checkExpectations(folder, manifest)];
  const failed = all.some(({ findings }) => findings.length > 0);
  const result = failed ? "fail" : all.every(({ passed }) => passed) ? "pass" : "inconclusive";
  return { result, root: manifest?.root ?? null, checks: all };
}

function checkManifest(checks: Checks, folder: CapsuleFolder, manifest: Manifest): void {
  checks.attempt("files", () => checkChecksum(FILES.manifest, manifest));
  checkRendered(checks, folder, manifest);
  if (rootOf(manifest) !== manifest.root) {
    checks.fail("chains", { file: FILES.manifest, message: "does not add up to its root" });
  }
}

async function checkRuns(checks: Checks, folder: CapsuleFolder, manifest: Manifest, study: Study): Promise<void> {
  const sealed = (file: SealedFile) => readSealed(checks, folder, manifest, study, file);
  const tables = new RunTables(checks, sealed);
  const recomputation = new Recomputation(checks, manifest, study);
  for (const block of planBlocks(study.design)) {
    const plan = planRuns(study, block);
    tables.checkAssignment(plan);
    const audited = auditBlock({ checks, folder, study }, block, plan, tables.entry(block));
    if (!audited) checks.skip(["mediation", "spans", "snapshots"], "some runs cannot be read");
    recomputation.add(block, plan, audited, tables.judged(plan));
  }
  tables.close();
  await recomputation.compare(folder, sealed(FILES.analysis));
}
