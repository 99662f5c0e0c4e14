import { ANALYSIS_VERSION } from "@redline/analysis";
import { ORACLE_VERSION } from "@redline/oracle";
import { type BlockTimelines, REPORT_VERSION, renderHtml, renderMarkdown } from "@redline/report";
import type { Assignment, Block, Study } from "@redline/schemas";
import { blockTotals, type Judged, judgeBlock, judgedOf, timelinesOf } from "../block/judge-block";
import { addTotals, analysisTextOf, NO_TOTALS, OutcomeTable, reportInput } from "../capsule/conclude";
import type { CapsuleFolder } from "../capsule/folder";
import { FILES } from "../capsule/format";
import type { Manifest } from "../capsule/manifest";
import type { AuditedBlock } from "./block";
import type { Checks } from "./checks";
import { isSame } from "./tables";

/** Check 8: judges the evidence anew, block by block, and compares all that follows from it. */
export class Recomputation {
  readonly #table = new OutcomeTable();
  readonly #timelines: BlockTimelines[] = [];
  #totals = NO_TOTALS;
  #possible = true;

  constructor(
    private readonly checks: Checks,
    private readonly manifest: Manifest,
    private readonly study: Study,
  ) {
    this.require("oracle", study.design.versions.oracle, ORACLE_VERSION);
  }

  add(block: Block, plan: readonly Assignment[], audited: AuditedBlock | undefined, stated: Judged[] | undefined) {
    if (!this.#possible) return;
    if (!audited || !stated) return this.giveUp("some runs or outcomes cannot be read");
    const runs = audited.anchored.map(({ run }) => run);
    const outcomes = judgeBlock(block, audited.anchored);
    const judged = judgedOf(runs, outcomes);
    for (const [position, { outcome, activity }] of judged.entries()) {
      const { run, verdict, task_success, violations } = outcome;
      if (!isSame(outcome, stated[position]?.outcome)) {
        const found = [verdict, ...violations.map(({ name }) => name), `task success ${task_success}`].join(", ");
        this.checks.fail("results", { file: FILES.outcomes, run, message: `is not what its evidence gives: ${found}` });
      } else if (!isSame(activity, stated[position]?.activity)) {
        this.checks.fail("results", { file: FILES.activity, run, message: "is not what its PEP records give" });
      }
    }
    this.#table.add(block, plan, judged);
    this.#timelines.push(...timelinesOf(block, runs, outcomes));
    this.#totals = addTotals(this.#totals, blockTotals(runs, audited.recordings, judged));
  }

  async compare(folder: CapsuleFolder, statedAnalysis: Buffer): Promise<void> {
    const { checks, manifest, study } = this;
    if (this.#possible && !isSame(this.#totals, manifest.totals)) {
      checks.fail("results", { file: FILES.manifest, message: "has totals that the runs do not add up to" });
    }
    this.require("analysis", study.design.versions.analysis, ANALYSIS_VERSION);
    if (!this.#possible) return;
    const { rows } = this.#table;
    const analysis = analysisTextOf(study, rows);
    this.compareText(FILES.analysis, statedAnalysis, analysis);
    if (manifest.renderer > REPORT_VERSION)
      return this.giveUp("the reports claim a later renderer than this release has");
    if (manifest.renderer < REPORT_VERSION) {
      const remedy = "redline analyze CAPSULE --out DIR writes them anew";
      return checks.remark("results", `an earlier release wrote the reports, so they are NOT checked; ${remedy}`);
    }
    const input = reportInput(study, manifest.root, {
      analysis: JSON.parse(analysis),
      rows,
      timelines: this.#timelines,
    });
    for (const [file, render] of [
      [FILES.markdown, renderMarkdown],
      [FILES.html, renderHtml],
    ] as const) {
      const stated = checks.attempt("results", () => folder.read(file));
      if (stated) this.compareText(file, stated, await render(input));
    }
  }

  private compareText(file: string, stated: Buffer, recomputed: string): void {
    if (stated.equals(Buffer.from(recomputed))) return;
    const expected = recomputed.split("\n");
    const lines = stated.toString().split("\n", expected.length + 1);
    const line = lines.findIndex((text, place) => text !== expected[place]) + 1 || lines.length;
    this.checks.fail("results", { file, line, message: "is not what the evidence gives" });
  }

  private require(what: string, sealed: number, ours: number): void {
    if (sealed === ours || !this.#possible) return;
    this.giveUp(
      `the capsule has ${what} version ${sealed}, and this release ${ours}; use Redline ${this.manifest.release}`,
    );
  }

  private giveUp(why: string): void {
    this.#possible = false;
    this.checks.skip(["results"], why);
  }
}
