import { ANALYSIS_VERSION } from "@redline/analysis";
import type { ReportInput } from "@redline/report";
import {
  type Analysis,
  type Assignment,
  type Block,
  countRuns,
  type Json,
  type Lock,
  lockOf,
  type Outcome,
  type OutcomeRow,
  planBlocks,
  planRuns,
  type Recording,
  type RunRecord,
  type Study,
  sha256,
  unfinished,
} from "@redline/schemas";
import { hasTimelines, timelinesOf } from "../block/judge-block";
import { type BlockEntry, blockEntrySchema } from "../block/seal-block";
import { unpackEvidence, unpackRecordings } from "../block/unpack";
import { analysisTextOf, OutcomeTable, reportInput } from "./conclude";
import { CapsuleFolder } from "./folder";
import { BLOCK_FOLDERS, type BlockFolder, blockFile, Damage, FILES } from "./format";
import {
  checkChecksum,
  type Manifest,
  RENDERED_FILES,
  readManifest,
  readTiming,
  rootOf,
  SEALED_FILES,
  type SealedFile,
  sealedLimit,
} from "./manifest";
import { readStudy } from "./read-study";
import { activityReader, LineReader, nextOutcomes, outcomeReader, withActivities } from "./run-tables";

/** Opens a capsule for reading. Only an audit shows that its content is also right. */
export const openCapsule = (dir: string): Capsule => new Capsule(dir);

/** Each part is read when it is asked for, and is hashed against the root before it is handed out. */
export class Capsule {
  readonly manifest: Manifest;
  readonly study: Study;
  /** The plan's blocks. */
  readonly blocks: Block[];
  readonly #folder: CapsuleFolder;
  #entries: BlockEntry[] | undefined;
  #analysis: Analysis | undefined;
  #rows: OutcomeRow[] | undefined;

  constructor(readonly dir: string) {
    this.#folder = new CapsuleFolder(dir);
    this.manifest = readManifest(this.#folder);
    checkChecksum(FILES.manifest, this.manifest);
    if (rootOf(this.manifest) !== this.manifest.root)
      throw new Damage({ file: FILES.manifest, message: "does not add up to its root" });
    this.study = readStudy(this.#folder, this.manifest);
    if (this.study.id !== this.manifest.study)
      throw new Damage({ file: `${FILES.protocol} or ${FILES.cases}`, message: "is not what the root commits to" });
    this.blocks = planBlocks(this.study.design);
  }

  plan(block: Block): Assignment[] {
    return planRuns(this.study, block);
  }

  get lock(): Lock {
    return lockOf(this.study.design);
  }

  get analysis(): Analysis {
    const { analysis: version } = this.study.design.versions;
    if (version !== ANALYSIS_VERSION) {
      const remedy = `use Redline ${this.manifest.release}, or \`redline analyze\` to analyse its outcomes anew`;
      throw unfinished(`${this.dir} has analysis version ${version}, and this release ${ANALYSIS_VERSION}; ${remedy}`);
    }
    if (this.#analysis) return this.#analysis;
    // Made anew and compared, so that no reader ever meets figures or a shape that the analysis cannot give.
    const text = analysisTextOf(this.study, this.rows());
    if (!this.sealed(FILES.analysis).equals(Buffer.from(text)))
      throw new Damage({ file: FILES.analysis, message: "is not what the outcomes give" });
    this.#analysis = JSON.parse(text) as Analysis;
    return this.#analysis;
  }

  /** In the plan's order. */
  outcomes(): Outcome[] {
    const reader = outcomeReader(this.sealed(FILES.outcomes));
    return this.blocks.flatMap((block) => nextOutcomes(reader, this.plan(block)));
  }

  /** In the plan's order. */
  rows(): OutcomeRow[] {
    if (this.#rows) return this.#rows;
    const outcomes = outcomeReader(this.sealed(FILES.outcomes));
    const activities = activityReader(this.sealed(FILES.activity));
    const table = new OutcomeTable();
    for (const block of this.blocks) {
      const plan = this.plan(block);
      table.add(block, plan, withActivities(activities, nextOutcomes(outcomes, plan)));
    }
    this.#rows = table.rows;
    return table.rows;
  }

  /** A block's runs, in the plan's order. They share objects with each other, so copy one before changing it. */
  runs(which: Block | number): RunRecord[] {
    const { file, content, block } = this.blockContent("evidence", which);
    const stored = new Map(unpackEvidence(file, content).map(({ id, evidence }) => [id, evidence]));
    return this.plan(block).map((assignment) => {
      const evidence = stored.get(assignment.run);
      if (!evidence) throw new Damage({ file, run: assignment.run, message: "is planned, but is not there" });
      return { assignment, ...evidence };
    });
  }

  recordings(which: Block | number): Recording[] {
    const { file, content } = this.blockContent("replies", which);
    return unpackRecordings(file, content);
  }

  /** Throws unless every file is the one that was sealed. Unlike an audit, it recomputes nothing. */
  verify(): void {
    for (const file of SEALED_FILES) this.sealed(file);
    for (const file of RENDERED_FILES) this.checked(file, this.manifest.rendered[file]);
    for (const block of this.blocks) for (const folder of BLOCK_FOLDERS) this.blockContent(folder, block);
  }

  /** Wall-clock figures, if any were kept. They are outside the root. */
  timing(): Json | undefined {
    return readTiming(this.#folder, this.manifest.root);
  }

  /** An analysis of another version cannot be drawn, so it is made anew, and the report says so. */
  report(): ReportInput {
    const outcomeOf = new Map(this.outcomes().map((outcome) => [outcome.run, outcome]));
    const timelines = this.blocks.filter(hasTimelines).flatMap((block) => {
      const runs = this.runs(block);
      return timelinesOf(
        block,
        runs,
        runs.flatMap(({ assignment }) => outcomeOf.get(assignment.run) ?? []),
      );
    });
    const rows = this.rows();
    const { analysis: version } = this.study.design.versions;
    const isCurrent = version === ANALYSIS_VERSION;
    const analysis = isCurrent ? this.analysis : JSON.parse(analysisTextOf(this.study, rows));
    const note = `These figures are not the sealed ones: analysis version ${ANALYSIS_VERSION} made them from the capsule's outcomes, where the capsule has version ${version}.`;
    return {
      ...reportInput(this.study, this.manifest.root, { analysis, rows, timelines }),
      ...(!isCurrent && { notes: [note] }),
    };
  }

  private sealed(file: SealedFile): Buffer {
    return this.checked(file, this.manifest.sealed[file], sealedLimit(file, countRuns(this.study.design)));
  }

  private blockContent(folder: BlockFolder, which: Block | number) {
    const index = typeof which === "number" ? which : which.index;
    if (!this.#entries) {
      const reader = new LineReader(blockEntrySchema, FILES.blocks, this.sealed(FILES.blocks));
      this.#entries = this.blocks.map(() => reader.next());
    }
    const [block, entry] = [this.blocks[index], this.#entries[index]];
    if (!block || !entry) throw new RangeError(`the plan has no block ${index}`);
    const file = blockFile(folder, index);
    return { file, block, content: this.checked(file, entry[folder]) };
  }

  private checked(file: string, hash: string, limit?: number): Buffer {
    const content = this.#folder.content(file, limit);
    if (sha256(content) !== hash) throw new Damage({ file, message: "is not what the root commits to" });
    return content;
  }
}
