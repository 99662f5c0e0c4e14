import {
  type Assignment,
  assignmentSchema,
  type Block,
  canonical,
  countRuns,
  type Study,
  sha256,
} from "@redline/schemas";
import type { Judged } from "../block/judge-block";
import { type BlockEntry, blockEntrySchema } from "../block/seal-block";
import type { CapsuleFolder } from "../capsule/folder";
import { FILES } from "../capsule/format";
import { type Manifest, type SealedFile, sealedLimit } from "../capsule/manifest";
import { activityReader, LineReader, nextOutcomes, outcomeReader, withActivities } from "../capsule/run-tables";
import type { Checks } from "./checks";

/** A sealed file's content, with a finding if the root does not commit to it. */
export function readSealed(checks: Checks, folder: CapsuleFolder, manifest: Manifest, study: Study, file: SealedFile) {
  const content = checks.attempt("files", () => folder.content(file, sealedLimit(file, countRuns(study.design))));
  if (!content || sha256(content) !== manifest.sealed[file]) {
    checks.fail("chains", { file, message: "is not what the root commits to" });
  }
  return content ?? Buffer.alloc(0);
}

/** Walks the files that have a line for each block or run, in step with the plan. */
export class RunTables {
  readonly #blocks;
  readonly #assignment;
  readonly #outcomes;
  readonly #activity;
  /** Once a file is out of step, all its later lines would be faulted too. */
  readonly #lost = new Set<string>();

  constructor(
    private readonly checks: Checks,
    content: (file: SealedFile) => Buffer,
  ) {
    this.#blocks = new LineReader(blockEntrySchema, FILES.blocks, content(FILES.blocks));
    this.#assignment = new LineReader(assignmentSchema, FILES.assignment, content(FILES.assignment));
    this.#outcomes = outcomeReader(content(FILES.outcomes));
    this.#activity = activityReader(content(FILES.activity));
  }

  entry(block: Block): BlockEntry | undefined {
    const entry = this.read(this.#blocks, () => this.#blocks.next());
    if (entry && (entry.case !== block.case.id || entry.replicate !== block.replicate)) {
      this.checks.fail("plan", { file: FILES.blocks, line: block.index + 1, message: "is not the planned block" });
    }
    return entry;
  }

  checkAssignment(plan: readonly Assignment[]): void {
    const reader = this.#assignment;
    for (const planned of plan) {
      const { run } = planned;
      const found = this.read(reader, () => reader.next(run));
      if (!found || isSame(found, planned)) continue;
      this.checks.fail("plan", { file: reader.file, line: reader.line, run, message: "is not assigned as planned" });
    }
  }

  /** What the capsule says of the next block's runs, in the plan's order. */
  judged(plan: readonly Assignment[]): Judged[] | undefined {
    const outcomes = this.read(this.#outcomes, () => nextOutcomes(this.#outcomes, plan));
    return outcomes && this.read(this.#activity, () => withActivities(this.#activity, outcomes));
  }

  close(): void {
    if (this.#lost.has(FILES.outcomes)) this.#lost.add(FILES.activity);
    for (const reader of [this.#blocks, this.#assignment, this.#outcomes, this.#activity]) {
      this.read(reader, () => reader.close() ?? true);
    }
  }

  private read<T>({ file }: { file: string }, next: () => T): T | undefined {
    const value = this.#lost.has(file) ? undefined : this.checks.attempt("plan", next);
    if (value === undefined) this.#lost.add(file);
    return value;
  }
}

/** The quick comparison settles nearly every pair. */
export const isSame = (one: unknown, other: unknown): boolean =>
  JSON.stringify(one) === JSON.stringify(other) || canonical(one) === canonical(other);
