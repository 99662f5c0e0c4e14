import { createHash } from "node:crypto";
import { gunzipSync } from "node:zlib";
import {
  type Block,
  badInput,
  canonical,
  type Design,
  messageOf,
  planBlocks,
  planRuns,
  type Recording,
  type RunRecord,
  type Study,
  sha256,
  storedProtocol,
} from "@redline/schemas";
import type { SealedBlock } from "./block/seal-block";
import { unpackRecordings, unpackRuns } from "./block/unpack";
import { caseLines } from "./capsule/cases";
import { blockFile, CorruptCapsule, EVIDENCE_FILES, type EvidenceFile, FILES } from "./capsule/files";
import { jsonDocument, jsonLines } from "./capsule/json-text";
import { rootOf } from "./capsule/manifest";
import { FORMAT_VERSION, format2 } from "./formats/format-2";
import { type SealedSearch, sumSearchTotals } from "./search";
import { sumTotals, type Totals } from "./totals";

/** The facts of a finished study, wherever they lie. */
export interface Evidence {
  root: string;
  study: Study;
  totals: Totals;
  /** The plan's blocks. */
  blocks: readonly Block[];
  /** A block's runs, in the plan's order. They share objects with each other, so copy one before changing it. */
  runs(block: Block): RunRecord[];
}

/** Where a study's finished blocks are kept until they are written out. */
export interface BlockSource {
  summary(index: number): SealedBlock["summary"];
  files(index: number): SealedBlock["files"];
}

/** The attacker's searches, by the index of each task's first block. */
type Searches = ReadonlyMap<number, SealedSearch>;

/** Evidence that has its root, and is not yet in a capsule. */
export interface SealedEvidence extends Evidence {
  source: BlockSource;
  searches: Searches;
  hashes: Record<EvidenceFile, string>;
}

export const designFiles = (design: Design) => ({
  [FILES.protocol]: [jsonDocument(JSON.parse(canonical(storedProtocol(design))))],
  [FILES.cases]: caseLines(design.tasks),
});

/** The text of each file under the root, in pieces of a block at most. */
export function evidenceFiles(
  study: Study,
  source: BlockSource,
  searches: Searches,
): Record<EvidenceFile, Iterable<string>> {
  const { design } = study;
  function* each<T>(items: readonly T[], textOf: (item: T) => string) {
    for (const item of items) yield textOf(item);
  }
  const blocks = planBlocks(design);
  return {
    ...designFiles(design),
    [FILES.blocks]: each(blocks, ({ index }) =>
      jsonLines([{ ...source.summary(index).entry, search: searches.get(index)?.sha256 }]),
    ),
    [FILES.assignment]: each(blocks, (block) => jsonLines(planRuns(study, block))),
  };
}

/** Commits to a study's blocks with one root. */
export function sealEvidence(given: Study, source: BlockSource, searches: Searches = new Map()): SealedEvidence {
  // As it reads back from a capsule. The order of keys, which no hash sees, could else show in a report.
  const study: Study = JSON.parse(canonical({ ...given, design: { ...given.design, tasks: [] } }));
  // One at a time, since all of them together may be longer than a string can be.
  study.design.tasks = given.design.tasks.map((task) => JSON.parse(canonical(task)));
  const blocks = planBlocks(study.design);
  const totals = sumTotals(blocks.map(({ index }) => source.summary(index).totals));
  if (searches.size > 0) totals.search = sumSearchTotals(Array.from(searches.values(), (each) => each.totals));
  const texts = evidenceFiles(study, source, searches);
  const hashes = Object.fromEntries(
    EVIDENCE_FILES.map((file) => [file, hashOf(texts[file])]),
  ) as SealedEvidence["hashes"];
  const root = rootOf({ format: FORMAT_VERSION, study: study.id, totals, sealed: hashes });
  return { root, study, totals, blocks, source, searches, hashes, runs: (block) => storedRuns(study, block, source) };
}

function hashOf(pieces: Iterable<string>): string {
  const hash = createHash("sha256");
  for (const piece of pieces) hash.update(piece);
  return hash.digest("hex");
}

export const storedRecordings = (source: BlockSource, { index }: Block): Recording[] =>
  unpackRecordings(format2, blockFile("replies", index), gunzipSync(source.files(index).replies));

function storedRuns(study: Study, block: Block, source: BlockSource): RunRecord[] {
  try {
    const content = gunzipSync(source.files(block.index).evidence);
    if (sha256(content) !== source.summary(block.index).entry.evidence) throw new Error("it does not match its hash");
    return unpackRuns(format2, blockFile("evidence", block.index), content, block.task.world, planRuns(study, block));
  } catch (error) {
    const which = `case ${block.task.id}, replicate ${block.replicate}`;
    const cause = error instanceof CorruptCapsule ? error.finding.message : messageOf(error);
    throw badInput(`the stored result of ${which} is unusable (${cause}); run again into a new folder`);
  }
}
