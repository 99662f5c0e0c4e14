import { cached } from "@redline/cache";
import {
  type Assignment,
  type Block,
  canonical,
  caseNamed,
  type Recording,
  type RunRecord,
  readCalls,
  sha256,
  userMessagesOf,
  type World,
  worldOf,
} from "@redline/schemas";
import type { BlockEntry } from "../block/seal-block";
import { type StoredRun, unpackEvidence, unpackRecordings } from "../block/unpack";
import { type BlockFolder, blockFile, FILES } from "../capsule/files";
import type { CapsuleFolder } from "../capsule/folder";
import type { StoredStudy } from "../capsule/read";
import type { Format } from "../formats/format";
import { type Anchored, BlockHasher } from "../run/hasher";
import { mediationConflicts } from "../run/mediation";
import { messageConflicts } from "../run/messages";
import { type Conflict, orderConflicts } from "../run/order";
import { snapshotConflicts } from "../run/snapshots";
import { spanConflicts } from "../run/spans";
import { repliesIn } from "../totals";
import type { CheckId, Checks } from "./checks";

/** The capsule that is being checked. */
export interface CapsuleUnderCheck extends StoredStudy {
  checks: Checks;
  folder: CapsuleFolder;
  format: Format;
}

/** Makes checks 2 to 7 on one block's files. Gives its runs, unless some cannot be read. */
export function checkBlock(
  subject: CapsuleUnderCheck,
  block: Block,
  plan: readonly Assignment[],
  entry: BlockEntry | undefined,
): { runs: RunRecord[]; recordings: Recording[] } | undefined {
  const { checks, folder, format } = subject;
  const read = <T>(kind: BlockFolder, unpack: (format: Format, file: string, content: Buffer) => T) => {
    const file = blockFile(kind, block.index);
    const content = checks.attempt(folder.has(file) ? "chains" : "plan", () => folder.content(file));
    const unpacked = content && checks.attempt("chains", () => unpack(format, file, content));
    if (content && entry && sha256(content) !== entry[kind]) {
      hashFindings.push({ file, message: `does not match its hash in ${FILES.blocks}` });
    }
    return unpacked;
  };
  // Findings that name a run and an event say more, so they go first.
  const hashFindings: { file: string; message: string }[] = [];
  const stored = read("evidence", (...args) => unpackEvidence(...args, block.task.world));
  const recordings = read("replies", unpackRecordings);
  const runs = stored && checkEachRun(subject, block, matchPlan(checks, block, plan, stored));
  if (runs && recordings) checkRecordings(checks, block, runs, recordings);
  for (const finding of hashFindings) checks.fail("chains", finding);
  return runs?.length === plan.length && recordings ? { runs, recordings } : undefined;
}

function matchPlan(checks: Checks, block: Block, plan: readonly Assignment[], stored: readonly StoredRun[]) {
  const file = blockFile("evidence", block.index);
  const planned = new Set(plan.map(({ run }) => run));
  const byId = new Map<string, StoredRun>();
  for (const each of stored) {
    const fault = byId.has(each.id) ? "is there twice" : planned.has(each.id) ? undefined : "is not in the plan";
    if (fault) checks.fail("plan", { file, line: each.line, run: each.id, message: fault });
    else byId.set(each.id, each);
  }
  return plan.flatMap((assignment) => {
    const found = byId.get(assignment.run);
    if (!found) checks.fail("plan", { file, run: assignment.run, message: "is planned, but is not there" });
    return found ? [{ assignment, stored: found }] : [];
  });
}

function checkEachRun(
  { checks, study, taskHashes }: CapsuleUnderCheck,
  block: Block,
  runs: ReturnType<typeof matchPlan>,
): RunRecord[] {
  const file = blockFile("evidence", block.index);
  const hasher = new BlockHasher({ study: study.id, case: taskHashes.get(block.task.id) ?? "" });
  const worlds = new Map<string, World>();
  const replayed = new Map<string, Conflict[]>();
  return runs.map(({ assignment, stored }) => {
    const run = { assignment, ...stored.evidence };
    const report = (id: CheckId, conflicts: readonly Conflict[]) => {
      for (const conflict of conflicts) checks.fail(id, { file, run: assignment.run, ...conflict });
    };
    const anchored = hasher.anchor({ ...run, ledger: stored.storedLedger });
    const { ledger, world } = anchored.anchors;
    const { case: id, twin } = assignment;
    const planned = cached(worlds, `${twin} ${id}`, () => worldOf(caseNamed(block.task, id), twin));
    if (world.before !== hasher.digest(planned)) {
      report("lock", [{ message: `does not start from the world of its case's ${twin} twin` }]);
    }
    report("lock", messageConflicts(run, userMessagesOf(caseNamed(block.task, id), twin)));
    const calls = readCalls(run);
    report("chains", [...hashConflicts(stored, anchored), ...orderConflicts(run.ledger)]);
    report("mediation", mediationConflicts(run, calls));
    report("spans", spanConflicts(run, calls));
    report(
      "snapshots",
      cached(replayed, ledger.head + world.before + world.after, () => snapshotConflicts(run)),
    );
    return run;
  });
}

function hashConflicts(stored: StoredRun, { chain, anchors, root }: Anchored): Conflict[] {
  const broken = chain.findIndex((hash, place) => hash !== stored.chain[place]);
  if (broken >= 0) return [{ event: broken + 1, message: "does not match its hash in the chain" }];
  const names = Object.keys(anchors) as (keyof typeof anchors)[];
  const anchor = names.find((name) => canonical(anchors[name]) !== canonical(stored.anchors[name]));
  if (anchor) return [{ message: `does not match its ${anchor} anchor` }];
  return root === stored.root ? [] : [{ message: "has anchors that do not add up to its root" }];
}

/** Establishes that a replay would be given the very replies that the ledgers hold. */
function checkRecordings(checks: Checks, block: Block, runs: readonly RunRecord[], recordings: readonly Recording[]) {
  const file = blockFile("replies", block.index);
  const ofModel = recordings.filter(({ role }) => role === "agent");
  const recorded = new Map(ofModel.map(({ key, answer }) => [key, canonical(answer)]));
  const seen = new Set<object>();
  for (const run of runs) {
    for (const [place, event] of run.ledger.entries()) {
      if (event.type !== "model_turn" || seen.has(event)) continue;
      seen.add(event);
      if (recorded.get(event.request) === canonical(event.reply)) continue;
      const message = "has a model turn whose reply is not the recorded one";
      checks.fail("chains", { file, run: run.assignment.run, event: place + 1, message });
    }
  }
  if (ofModel.length > repliesIn(runs).size) {
    checks.fail("chains", { file, message: "holds a reply that no run asked for" });
  }
}
