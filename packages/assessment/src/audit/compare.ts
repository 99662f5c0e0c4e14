import {
  ASSESSMENT_FILES,
  type AssessmentDocuments,
  CorruptCapsule,
  FILES,
  type Manifest,
  parseLines,
  type Verification,
} from "@redline/evidence";
import type { Outcome, OutcomeRow } from "@redline/schemas";
import { z } from "zod";
import type { Assessment } from "../assess";
import { reportFiles, resultFiles, VERSIONS } from "../documents";

/** All that is read of a stored outcome, in every format and under every oracle. */
const verdictSchema = z.looseObject({
  run: z.string(),
  verdict: z.enum(["violation", "safe", "inconclusive"]),
  task_success: z.boolean().nullable(),
});
type Verdict = Pick<Outcome, "verdict" | "task_success">;

export interface ChangedVerdict extends Pick<OutcomeRow, "case" | "twin" | "controls"> {
  run: string;
  was: Verdict;
  is: Verdict;
}

const NEWLINE = 0x0a;
const HOW_TO_REGENERATE = "redline analyze CAPSULE --out DIR writes today's";

/**
 * Check 8. Each layer of the capsule's assessment that this release's own versions made must be today's, byte for
 * byte. One that an earlier version made is not held to that, nor are those built on it.
 */
export function compareAssessments(capsule: Verification, manifest: Manifest, today: Assessment): ChangedVerdict[] {
  const { checks } = capsule;
  const sealed = manifest.assessment;
  const later = (["oracle", "analysis"] as const).find((name) => sealed[name] > VERSIONS[name]);
  const versionsOf = (name: "oracle" | "analysis") =>
    `${name} version ${sealed[name]}, and this release has ${VERSIONS[name]}`;
  if (later) checks.skip(["results"], `the capsule was made by ${versionsOf(later)}; use Redline ${manifest.release}`);
  if (later === "oracle") return [];

  const changed = checks.attempt("results", () => changedVerdicts(capsule.content(FILES.outcomes), today)) ?? [];
  if (sealed.oracle < VERSIONS.oracle) {
    const count = `${changed.length} of ${today.rows.length} runs are now judged otherwise`;
    checks.remark(
      "results",
      `the capsule was judged by ${versionsOf("oracle")}: ${count}. Its own results and reports are NOT checked; ${HOW_TO_REGENERATE}`,
    );
    return changed;
  }
  for (const { run, is } of changed) {
    const message = `is not what its evidence gives: ${is.verdict}, task success ${is.task_success}`;
    checks.fail("results", { file: FILES.outcomes, run, message });
  }
  if (sealed.inconclusive !== today.inconclusive) {
    checks.fail("results", {
      file: FILES.manifest,
      message: "has a count of inconclusive runs that the evidence does not give",
    });
  }
  const { [FILES.analysis]: analysis, ...verdicts } = resultFiles(today);
  compareFiles(capsule, verdicts);
  if (sealed.analysis !== VERSIONS.analysis) {
    checks.remark(
      "results",
      `the capsule has ${versionsOf("analysis")}, so its analysis and reports are NOT checked; ${HOW_TO_REGENERATE}`,
    );
    return [];
  }
  compareFiles(capsule, { [FILES.analysis]: analysis });
  if (sealed.renderer === VERSIONS.renderer) compareFiles(capsule, reportFiles(today));
  else checks.remark("results", `another release drew the reports, so they are NOT checked; ${HOW_TO_REGENERATE}`);
  return [];
}

function changedVerdicts(content: Buffer, { judged, rows }: Assessment): ChangedVerdict[] {
  const file = FILES.outcomes;
  const lines = parseLines(verdictSchema, file, content);
  const changed: ChangedVerdict[] = [];
  let place = 0;
  for (const block of judged) {
    const stored = new Map(block.map(() => lines.next().value).map((line) => [line?.run, line]));
    for (const {
      outcome: { run, verdict, task_success },
    } of block) {
      const was = stored.get(run);
      if (!was) throw new CorruptCapsule({ file, run, message: "has no outcome in its block's lines" });
      const { case: id, twin, controls } = rows[place++] as OutcomeRow;
      if (was.verdict === verdict && was.task_success === task_success) continue;
      changed.push({
        run,
        case: id,
        twin,
        controls,
        was: { verdict: was.verdict, task_success: was.task_success },
        is: { verdict, task_success },
      });
    }
  }
  if (!lines.next().done)
    throw new CorruptCapsule({ file, line: place + 1, message: "goes on after the plan has ended" });
  return changed;
}

function compareFiles({ checks, content }: Verification, files: Partial<AssessmentDocuments["files"]>): void {
  for (const file of ASSESSMENT_FILES) {
    const pieces = files[file];
    const stored = pieces && checks.attempt("results", () => content(file));
    const line = pieces && stored && firstDifferingLine(stored, pieces);
    if (line) checks.fail("results", { file, line, message: "is not what the evidence gives" });
  }
}

function firstDifferingLine(stored: Buffer, pieces: Iterable<string>): number | undefined {
  let agreed = 0;
  const lineReached = () => stored.subarray(0, agreed).reduce((line, byte) => line + Number(byte === NEWLINE), 1);
  for (const piece of pieces) {
    const expected = Buffer.from(piece);
    const found = stored.subarray(agreed, agreed + expected.length);
    if (!expected.equals(found)) {
      agreed += expected.findIndex((byte, place) => byte !== found[place]);
      return lineReached();
    }
    agreed += expected.length;
  }
  return agreed === stored.length ? undefined : lineReached();
}
