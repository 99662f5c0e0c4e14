import { RESULT_FILES, SealedCapsule } from "@redline/evidence";
import type { ReportInput } from "@redline/report";
import { type Analysis, type Block, type Outcome, type OutcomeRow, type RunRecord, unfinished } from "@redline/schemas";
import { type Assessment, assess } from "./assess";
import { judgeBlock } from "./assess-block";
import { VERSIONS } from "./documents";

/** Opens a capsule for reading. Only an audit shows that its evidence also holds together. */
export const openCapsule = (dir: string): Capsule => new Capsule(dir);

/** Today's assessment of a capsule, whichever release sealed it. */
export const assessCapsule = (capsule: Capsule): Assessment => capsule.assessment;

/** A capsule's evidence with today's assessment of it, which is made when it is first asked for. */
export class Capsule extends SealedCapsule {
  #assessment: Assessment | undefined;

  /** `assessment` is one that an audit of this capsule has just made. */
  constructor(dir: string, assessment?: Assessment) {
    super(dir);
    this.#assessment = assessment;
  }

  get assessment(): Assessment {
    this.#assessment ??= assess(this.checkAssessable());
    return this.#assessment;
  }

  get analysis(): Analysis {
    return this.assessment.analysis;
  }

  /** In the plan's order. */
  rows(): OutcomeRow[] {
    return this.assessment.rows;
  }

  /** In the plan's order. */
  outcomes(): Outcome[] {
    return this.assessment.judged.flat().map(({ outcome }) => outcome);
  }

  report(): ReportInput {
    const { report } = this.assessment;
    const { oracle, analysis } = this.manifest.assessment;
    if (oracle === VERSIONS.oracle && analysis === VERSIONS.analysis) return report;
    const text = `These figures are made anew from the capsule's evidence. Those in the capsule are by oracle version ${oracle} and analysis version ${analysis}; "redline audit" names any verdict that changed.`;
    return { ...report, notes: [{ text }, ...(report.notes ?? [])] };
  }

  /** A few blocks' runs with their outcomes, without the cost of judging the rest. */
  judgedRuns(blocks: readonly Block[]): (RunRecord & { outcome: Outcome })[] {
    this.checkAssessable();
    return blocks.flatMap((block) => {
      const runs = this.runs(block);
      return judgeBlock(block, runs).map(({ outcome }, place) => ({ ...(runs[place] as RunRecord), outcome }));
    });
  }

  private checkAssessable(): this {
    // They are not read, but a capsule whose results were edited is no longer the one that was sealed.
    for (const file of RESULT_FILES) this.file(file);
    const { assessment, release } = this.manifest;
    if (assessment.oracle <= VERSIONS.oracle) return this;
    // Its contracts may forbid what this oracle has no rule for, and would call safe.
    throw unfinished(
      `${this.dir} needs oracle version ${assessment.oracle}, and this release has ${VERSIONS.oracle}; use Redline ${release}`,
    );
  }
}
