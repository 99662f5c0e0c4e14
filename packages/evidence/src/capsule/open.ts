import { existsSync, readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import {
  type Assignment,
  type Block,
  badInput,
  isSearched,
  type Json,
  type Lock,
  planBlocks,
  planRuns,
  type Recording,
  RedlineError,
  type RunRecord,
  type Study,
  sha256,
} from "@redline/schemas";
import { z } from "zod";
import { type BlockEntry, blockEntrySchema } from "../block/seal-block";
import { unpackRecordings, unpackRuns } from "../block/unpack";
import { upgradeLock } from "../formats/index";
import type { Evidence } from "../seal";
import { type Search, unpackSearch } from "../search";
import type { Totals } from "../totals";
import {
  BLOCK_FOLDERS,
  type BlockFolder,
  blockFile,
  CorruptCapsule,
  FILES,
  HASHED_FILES,
  type HashedFile,
  searchFile,
} from "./files";
import { CapsuleFolder } from "./folder";
import { parseLines } from "./json-text";
import { checkChecksum, checkRoot, type Manifest, readTiming } from "./manifest";
import { formatOfCapsule, readHashed, readManifest, readStudy, studyFindings } from "./read";
import { sumsFindings } from "./sums";

/** A capsule's facts. Each part is read when it is asked for, and is hashed against the root before it is handed out. */
export class SealedCapsule implements Evidence {
  readonly manifest: Manifest;
  readonly study: Study;
  readonly blocks: Block[];
  readonly #folder: CapsuleFolder;
  #entries: BlockEntry[] | undefined;

  constructor(readonly dir: string) {
    this.#folder = new CapsuleFolder(dir);
    this.manifest = readManifest(this.#folder);
    checkChecksum(FILES.manifest, this.manifest.stored);
    checkRoot(this.manifest);
    this.study = readStudy(this.#folder, this.manifest).study;
    const [finding] = studyFindings(this.study, this.manifest);
    if (finding) throw new CorruptCapsule(finding);
    for (const file of [FILES.protocol, FILES.cases]) this.file(file);
    this.blocks = planBlocks(this.study.design);
  }

  get root(): string {
    return this.manifest.root;
  }

  get totals(): Totals {
    return this.manifest.totals;
  }

  /** What the capsule's lock says, in today's format. */
  get lock(): Lock {
    return upgradeLock(this.study.lock);
  }

  plan(block: Block): Assignment[] {
    return planRuns(this.study, block);
  }

  runs(which: Block | number): RunRecord[] {
    const { file, content, block } = this.blockContent("evidence", which);
    return unpackRuns(formatOfCapsule(this.manifest), file, content, block.task.world, this.plan(block));
  }

  recordings(which: Block | number): Recording[] {
    const { file, content } = this.blockContent("replies", which);
    return unpackRecordings(formatOfCapsule(this.manifest), file, content);
  }

  /** The attacker's search on a task, which the task's first block has. Empty for any other. */
  search(block: Block): Search {
    if (!isSearched(this.study.design, block)) return { records: [], recordings: [] };
    const { file, content } = this.blockContent("search", block);
    return unpackSearch(file, content);
  }

  /** Those of the block's runs, and of the search that it has. */
  allRecordings(block: Block): Recording[] {
    return [...this.recordings(block), ...this.search(block).recordings];
  }

  file(name: HashedFile): Buffer {
    return readHashed(this.#folder, this.manifest, name);
  }

  /** Throws unless every file is the one that was sealed. Unlike an audit, it recomputes nothing. */
  verify(): void {
    for (const file of HASHED_FILES) this.file(file);
    for (const block of this.blocks) for (const folder of BLOCK_FOLDERS) this.blockContent(folder, block);
    for (const block of this.blocks) if (isSearched(this.study.design, block)) this.blockContent("search", block);
  }

  /** Wall-clock figures, if any were kept. They are outside the root. */
  timing(): Json | undefined {
    return readTiming(this.#folder, this.root);
  }

  /** As timing.json has it, and else as the file system does. It too is outside the root. */
  sealedAt(): Date {
    const stated = z.object({ sealed_at: z.iso.datetime() }).safeParse(this.timing()).data?.sealed_at;
    return new Date(stated ?? statSync(join(this.dir, FILES.manifest)).mtime);
  }

  private blockContent(folder: BlockFolder | "search", which: Block | number) {
    const index = typeof which === "number" ? which : which.index;
    this.#entries ??= [...parseLines(blockEntrySchema, FILES.blocks, this.file(FILES.blocks))];
    const [block, entry] = [this.blocks[index], this.#entries[index]];
    if (!block) throw new RangeError(`the plan has no block ${index}`);
    if (!entry) throw new CorruptCapsule({ file: FILES.blocks, message: "ends before the plan does" });
    const file = folder === "search" ? searchFile(index) : blockFile(folder, index);
    const content = this.#folder.content(file);
    if (sha256(content) !== entry[folder])
      throw new CorruptCapsule({ file, message: "is not what the root commits to" });
    return { file, block, content };
  }
}

/** The capsule that is in a folder already, if one is. Anything else there is never overwritten. */
export function existingCapsule(dir: string): { root: string; intact?: SealedCapsule } | undefined {
  let root: string | undefined;
  try {
    if (!existsSync(dir) || readdirSync(dir).length === 0) return undefined;
    const folder = new CapsuleFolder(dir);
    ({ root } = readManifest(folder));
    const capsule = new SealedCapsule(dir);
    capsule.verify();
    return sumsFindings(folder).length === 0 ? { root, intact: capsule } : { root };
  } catch (error) {
    if (!(error instanceof RedlineError) && (error as NodeJS.ErrnoException).code !== "ENOTDIR") throw error;
  }
  if (root) return { root };
  throw badInput(`${dir} holds something other than a capsule; move it away, or choose another --out`);
}
