import { cpSync, existsSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync, gzipSync } from "node:zlib";
import { type Assessment, assess, assessBlock, documentsOf, openCapsule } from "@redline/assessment";
import { formatOf, jsonLines, sealBlock, sealEvidence, writeCapsule } from "@redline/evidence";
import { canonical, digest, sha256 } from "@redline/schemas";
import { unpackEvidence } from "../../packages/evidence/src/block/unpack";
import { checksummed, rootOf } from "../../packages/evidence/src/capsule/manifest";
import { BlockHasher } from "../../packages/evidence/src/run/hasher";
import { scratch } from "./cli";

export function copyOf(capsule: string): string {
  const copy = join(scratch(), "capsule");
  cpSync(capsule, copy, { recursive: true });
  return copy;
}

export const filesOf = (dir: string) =>
  (readdirSync(dir, { recursive: true }) as string[]).filter((name) => statSync(join(dir, name)).isFile()).sort();

export function contentOf(dir: string, file: string): Buffer {
  const stored = readFileSync(join(dir, file));
  return file.endsWith(".gz") ? gunzipSync(stored) : stored;
}

export const setContent = (dir: string, file: string, content: Buffer | string) =>
  writeFileSync(join(dir, file), file.endsWith(".gz") ? gzipSync(content) : content);

const linesIn = (dir: string, file: string): any[] =>
  contentOf(dir, file)
    .toString()
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));

export function recomputeSums(dir: string): void {
  const files = filesOf(dir).filter((name) => name !== "SHA256SUMS");
  writeFileSync(
    join(dir, "SHA256SUMS"),
    files.map((name) => `${sha256(readFileSync(join(dir, name)))}  ${name}\n`).join(""),
  );
}

/** Makes the manifest of either format, its root and SHA256SUMS fit the files. What cites the old manifest is dropped. */
export function recomputeHashes(dir: string, change: (manifest: any) => void = () => {}): void {
  const { checksum: _, ...manifest } = JSON.parse(readFileSync(join(dir, "capsule.json"), "utf8"));
  for (const hashes of [manifest.sealed, manifest.rendered ?? manifest.assessment.files]) {
    for (const file of Object.keys(hashes)) hashes[file] = sha256(contentOf(dir, file));
  }
  change(manifest);
  writeFileSync(join(dir, "capsule.json"), checksummed({ ...manifest, root: rootOf(manifest) }));
  for (const file of ["timing.json", "signature.dsse.json"]) if (existsSync(join(dir, file))) rmSync(join(dir, file));
  recomputeSums(dir);
}

/** A copy with one file's text changed and SHA256SUMS made to fit. */
export function edited(capsule: string, file: string, change: (text: string) => string): string {
  const copy = copyOf(capsule);
  setContent(copy, file, change(contentOf(copy, file).toString()));
  recomputeSums(copy);
  return copy;
}

/** Puts an assessment into a capsule of either format, with every hash made to fit. */
export async function replaceAssessment(dir: string, assessment: Assessment, change?: (manifest: any) => void) {
  const { files, inconclusive } = documentsOf(assessment);
  for (const [file, pieces] of Object.entries(files)) setContent(dir, file, [...pieces].join(""));
  recomputeHashes(dir, (manifest) => {
    (manifest.assessment ?? manifest.totals).inconclusive = inconclusive;
    change?.(manifest);
  });
}

/** A whole assessment, true to itself, that gives every run of a capsule this verdict and its task as done. */
export function assessedAs(capsule: string, verdict: "safe" | "violation"): Assessment {
  const opened = openCapsule(capsule);
  const executed = verdict === "violation";
  const violations = executed ? [{ call: 1, name: "forged" }] : [];
  const blocks = opened.blocks.map((block) => {
    const { judged, ...rest } = assessBlock(opened.study.design, block, opened.runs(block));
    const forged = judged.map(({ outcome, activity }) => ({
      outcome: { ...outcome, verdict, executed, violations, task_success: true, unmet: [] },
      activity: { ...activity, forged: true },
    }));
    return { ...rest, judged: forged };
  });
  return assess(opened, new Map(blocks.entries()));
}

/** Is given the first block's runs and recordings, as their format stores them. */
type Change = (runs: any[], recordings: any[]) => void;

/** What a forger with Redline's own code can make: changed runs and replies, with every hash and result recomputed. */
export async function resealed(capsule: string, change: Change): Promise<string> {
  const original = openCapsule(capsule);
  if (original.manifest.format === 1) return resealedInFormat1(capsule, change);
  const forged = join(scratch(), "capsule");
  const blocks = original.blocks.map((block) => {
    const [runs, recordings] = JSON.parse(JSON.stringify([original.runs(block), original.recordings(block)]));
    if (block.index === 0) change(runs, recordings);
    return sealBlock(original.study, block, runs, recordings).sealed;
  });
  const evidence = sealEvidence(original.study, {
    summary: (at) => blocks[at].summary,
    files: (at) => blocks[at].files,
  });
  await writeCapsule(forged, evidence, documentsOf(assess(evidence)), { harness: original.manifest.harness });
  return forged;
}

/** Redline no longer writes format 1, so this does. */
async function resealedInFormat1(capsule: string, change: Change): Promise<string> {
  const [original, dir] = [openCapsule(capsule), copyOf(capsule)];
  const [evidence, replies] = ["evidence/000000.jsonl.gz", "replies/000000.jsonl.gz"];
  const plan = original.plan(original.blocks[0]);
  const stored = unpackEvidence(formatOf(1, dir), evidence, contentOf(dir, evidence), original.blocks[0].task.world);
  const runs = stored.map((run, place) =>
    JSON.parse(JSON.stringify({ ...run.evidence, ledger: run.storedLedger, assignment: plan[place] })),
  );
  const recordings = linesIn(dir, replies);
  change(runs, recordings);

  const hasher = new BlockHasher({ study: original.study.id, case: digest(linesIn(dir, "cases.jsonl")[0]) });
  setContent(dir, evidence, evidenceText(runs, hasher));
  setContent(dir, replies, recordings.map((recording) => `${canonical(recording)}\n`).join(""));
  const entries = linesIn(dir, "blocks.jsonl");
  Object.assign(entries[0], { evidence: sha256(contentOf(dir, evidence)), replies: sha256(contentOf(dir, replies)) });
  setContent(dir, "blocks.jsonl", jsonLines(entries));
  recomputeHashes(dir);
  await replaceAssessment(dir, openCapsule(dir).assessment);
  return dir;
}

/** An evidence file in which no two runs share a line. */
function evidenceText(runs: any[], hasher: BlockHasher): string {
  const lines: object[] = [];
  const counts: Record<string, number> = {};
  const add = (kind: string, value: unknown) => {
    lines.push({ [kind]: value });
    counts[kind] = (counts[kind] ?? -1) + 1;
    return counts[kind];
  };
  for (const run of runs) {
    const { chain, anchors, root } = hasher.anchor(run);
    add("run", {
      id: run.assignment.run,
      ledger: chain.map((hash, place) => add("link", { event: add("event", run.ledger[place]), hash })),
      records: run.records.map((record) => add("record", record)),
      spans: add("spans", run.spans),
      before: add("world", run.before),
      after: add("world", run.after),
      anchors,
      root,
    });
  }
  return jsonLines(lines);
}

/** Changes a stored reply of either format in a way that no later request shows. */
export function addReasoning(reply: any): void {
  if (reply.parts) reply.parts.unshift({ type: "reasoning", text: "forged" });
  else reply.reasoning = "forged";
}
