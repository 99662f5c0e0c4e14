import { gunzipSync, gzipSync } from "node:zlib";
import type { BlockTimelines } from "@redline/report";
import {
  type Block,
  badInput,
  canonical,
  compareText,
  hashSchema,
  MODEL_SOURCE,
  messageOf,
  planRuns,
  type Recording,
  type RunRecord,
  type Study,
  sha256,
} from "@redline/schemas";
import { z } from "zod";
import { type BlockFolder, blockFile } from "../capsule/format";
import { checkExtent } from "../capsule/json-text";
import { LIMITS, tooLarge } from "../capsule/limits";
import type { Totals } from "../capsule/manifest";
import { blockTotals, type Judged, judgeBlock, judgedOf, repliesIn, timelinesOf } from "./judge-block";
import { packEvidence } from "./pack";

/** A line of blocks.jsonl: the hashes of a block's two files, uncompressed. */
export const blockEntrySchema = z.strictObject({
  case: z.string(),
  replicate: z.int(),
  evidence: hashSchema,
  replies: hashSchema,
});
export type BlockEntry = z.infer<typeof blockEntrySchema>;

/** All that concluding a study needs of a block, so that it never has to open the evidence. */
export interface BlockSummary {
  study: string;
  entry: BlockEntry;
  /** In the plan's order. */
  judged: Judged[];
  totals: Totals;
  timelines: BlockTimelines[];
}

/** Where gzip's header names the operating system, and the value for "unknown". */
const [GZIP_SYSTEM_BYTE, ANY_SYSTEM] = [9, 255];

export function compress(content: Uint8Array | string): Buffer {
  // The default level takes twice as long to save a few bytes in a hundred.
  const compressed = gzipSync(content, { level: 4 });
  compressed[GZIP_SYSTEM_BYTE] = ANY_SYSTEM;
  return compressed;
}

const HEADER = 8;

/** Chains, judges and compresses a finished block. Runs and recordings may come in any order. */
export function sealBlock(
  study: Study,
  block: Block,
  runs: readonly RunRecord[],
  recordings: readonly Recording[],
): Uint8Array {
  const { content: evidence, anchored } = packEvidence(study, block, inPlanOrder(study, block, runs));
  const packed = anchored.map(({ run }) => run);
  const kept = recordingsToKeep(packed, recordings);
  const replies = Buffer.from(kept.map((recording) => `${canonical(recording)}\n`).join(""));
  checkReadable(blockFile("evidence", block.index), evidence);
  checkReadable(blockFile("replies", block.index), replies);

  const outcomes = judgeBlock(block, anchored);
  const judged = judgedOf(packed, outcomes);
  const summary: BlockSummary = {
    study: study.id,
    entry: { case: block.case.id, replicate: block.replicate, evidence: sha256(evidence), replies: sha256(replies) },
    judged,
    totals: blockTotals(packed, kept, judged),
    timelines: timelinesOf(block, packed, outcomes),
  };
  const [first, second] = [compress(JSON.stringify(summary)), compress(evidence)];
  const header = Buffer.alloc(HEADER);
  header.writeUInt32BE(first.length, 0);
  header.writeUInt32BE(second.length, 4);
  // A copy of its own: a Buffer may be a view of a shared pool, which cannot be moved between threads.
  return new Uint8Array(Buffer.concat([header, first, second, compress(replies)]));
}

/** A sealed block without its files, which is enough for `concludeStudy` and a fraction of the size. */
export const withoutFiles = (sealed: Uint8Array): Uint8Array =>
  sealed.slice(0, HEADER + new DataView(sealed.buffer, sealed.byteOffset).getUint32(0));

export interface SealedBlock {
  summary: BlockSummary;
  files: Record<BlockFolder, Uint8Array>;
}

export function openSealedBlock(study: Study, block: Block, sealed: Uint8Array): SealedBlock {
  try {
    const bytes = Buffer.from(sealed.buffer, sealed.byteOffset, sealed.length);
    const evidenceStart = HEADER + bytes.readUInt32BE(0);
    const repliesStart = evidenceStart + bytes.readUInt32BE(4);
    const summary: BlockSummary = JSON.parse(gunzipSync(bytes.subarray(HEADER, evidenceStart)).toString());
    const { entry } = summary;
    if (summary.study !== study.id || entry.case !== block.case.id || entry.replicate !== block.replicate)
      throw new Error("it belongs to another block or experiment");
    const files = { evidence: bytes.subarray(evidenceStart, repliesStart), replies: bytes.subarray(repliesStart) };
    return { summary, files };
  } catch (error) {
    const which = `case ${block.case.id}, replicate ${block.replicate}`;
    throw badInput(`the stored result of ${which} is unusable (${messageOf(error)}); run again into a new folder`);
  }
}

function inPlanOrder(study: Study, block: Block, runs: readonly RunRecord[]): RunRecord[] {
  const byId = new Map(runs.map((run) => [run.assignment.run, run]));
  const plan = planRuns(study, block);
  const ordered = plan.flatMap(({ run }) => byId.get(run) ?? []);
  if (ordered.length !== plan.length || runs.length !== plan.length)
    throw new Error(`the runs of case ${block.case.id} are not the ${plan.length} that were planned`);
  return ordered;
}

/** Each once, sorted, and without replies that no run used: an interrupted attempt must not show in the root. */
function recordingsToKeep(runs: readonly RunRecord[], recordings: readonly Recording[]): Recording[] {
  const used = repliesIn(runs);
  const wanted = recordings.filter(({ source, key }) => source !== MODEL_SOURCE || used.has(key));
  const distinct = new Map(wanted.map((recording) => [`${recording.source} ${recording.key}`, recording]));
  return [...distinct].sort(([a], [b]) => compareText(a, b)).map(([, recording]) => recording);
}

/** What no reader would accept is refused now, not after the whole experiment. */
function checkReadable(file: string, content: Buffer): void {
  if (content.length > LIMITS.file) throw tooLarge(file, LIMITS.file);
  checkExtent(file, content);
}
