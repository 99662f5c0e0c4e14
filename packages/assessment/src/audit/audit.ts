import { type Check, CorruptCapsule, type Expectations, verifyCapsule } from "@redline/evidence";
import { planBlocks } from "@redline/schemas";
import { type Assessment, combineBlocks } from "../assess";
import { assessBlock, type BlockAssessment } from "../assess-block";
import { Capsule } from "../capsule";
import { type ChangedVerdict, compareAssessments } from "./compare";

export interface Audit {
  /** `inconclusive` when nothing is wrong, but this release cannot recompute all of it. */
  result: "pass" | "fail" | "inconclusive";
  /** The root that the capsule states. */
  root: string | null;
  /** The eight, in order, and then one for each expectation. */
  checks: Check[];
  /** The runs that today's oracle judges otherwise than the earlier one that the capsule was sealed with. */
  changed: ChangedVerdict[];
}

/** Recomputes a capsule from its own files. What is wrong with it is a finding; only a non-capsule or an oversized one throws. */
export const auditCapsule = async (dir: string, expectations: Expectations = {}): Promise<Audit> =>
  auditAndAssess(dir, expectations).audit;

/** Verifies the stored bytes, judges the evidence again, and compares. Also gives that assessment, if the audit passes. */
export function auditAndAssess(dir: string, expectations: Expectations = {}) {
  const assessed: BlockAssessment[] = [];
  const verification = verifyCapsule(dir, expectations, (block, runs, { design }) =>
    assessed.push(assessBlock(design, block, runs)),
  );
  const { checks, expected, manifest, study } = verification;
  let assessment: Assessment | undefined;
  let changed: ChangedVerdict[] = [];
  if (manifest && study && assessed.length === planBlocks(study.design).length) {
    assessment = combineBlocks({ root: manifest.root, study, totals: manifest.totals }, assessed);
    changed = compareAssessments(verification, manifest, assessment);
  } else if (study) checks.skip(["results"], "some runs cannot be read");

  const all = [...checks.all, ...expected];
  const failed = all.some(({ findings }) => findings.length > 0);
  const result = failed ? "fail" : all.every(({ passed }) => passed) ? "pass" : "inconclusive";
  return {
    audit: { result, root: manifest?.root ?? null, checks: all, changed } satisfies Audit,
    assessment: result === "pass" ? assessment : undefined,
  };
}

/** Opens a capsule whose results are to be relied on. Throws the first thing that its audit finds. */
export async function openAudited(dir: string): Promise<Capsule> {
  const { audit, assessment } = auditAndAssess(dir);
  const [finding] = audit.checks.flatMap(({ findings }) => findings);
  if (finding) throw new CorruptCapsule(finding);
  return new Capsule(dir, assessment);
}
