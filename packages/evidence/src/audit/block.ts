import {
  type Assignment,
  type Block,
  canonical,
  MODEL_SOURCE,
  type Recording,
  remembered,
  type Study,
  sha256,
  worldOf,
} from "@redline/schemas";
import { repliesIn } from "../block/judge-block";
import { hasherFor } from "../block/pack";
import type { BlockEntry } from "../block/seal-block";
import { type StoredRun, unpackEvidence, unpackRecordings } from "../block/unpack";
import type { CapsuleFolder } from "../capsule/folder";
import { type BlockFolder, blockFile, FILES } from "../capsule/format";
import { type Conflict, callsOf, orderConflicts } from "../run/calls";
import type { Anchored } from "../run/hasher";
import { mediationConflicts } from "../run/mediation";
import { snapshotConflicts } from "../run/snapshots";
import { spanConflicts } from "../run/spans";
import type { CheckId, Checks } from "./checks";

export interface AuditedBlock {
  anchored: Anchored[];
  recordings: Recording[];
}

/** Makes checks 2 to 7 on one block's files. Gives its runs, unless some cannot be read. */
export function auditBlock(
  { checks, folder, study }: { checks: Checks; folder: CapsuleFolder; study: Study },
  block: Block,
  plan: readonly Assignment[],
  entry: BlockEntry | undefined,
): AuditedBlock | undefined {
  const read = <T>(kind: BlockFolder, unpack: (file: string, content: Buffer) => T) => {
    const file = blockFile(kind, block.index);
    const content = checks.attempt(folder.has(file) ? "chains" : "plan", () => folder.content(file));
    const unpacked = content && checks.attempt("chains", () => unpack(file, content));
    if (content && entry && sha256(content) !== entry[kind]) {
      lastly.push({ file, message: `does not match its hash in ${FILES.blocks}` });
    }
    return unpacked;
  };
  // Findings that name a run and an event say more, so they go first.
  const lastly: { file: string; message: string }[] = [];
  const stored = read("evidence", unpackEvidence);
  const recordings = read("replies", unpackRecordings);
  const anchored = stored && auditRuns(checks, study, block, matchPlan(checks, block, plan, stored));
  if (anchored && recordings) checkRecordings(checks, block, anchored, recordings);
  for (const finding of lastly) checks.fail("chains", finding);
  return anchored?.length === plan.length && recordings ? { anchored, recordings } : undefined;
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

function auditRuns(checks: Checks, study: Study, block: Block, runs: ReturnType<typeof matchPlan>): Anchored[] {
  const file = blockFile("evidence", block.index);
  const hasher = hasherFor(study, block);
  const worlds = { attack: worldOf(block.case, "attack"), benign: worldOf(block.case, "benign") };
  const replayed = new Map<string, Conflict[]>();
  return runs.map(({ assignment, stored }) => {
    const run = { assignment, ...stored.evidence };
    const report = (id: CheckId, conflicts: readonly Conflict[]) => {
      for (const conflict of conflicts) checks.fail(id, { file, run: assignment.run, ...conflict });
    };
    const anchored = hasher.anchor(run);
    const { ledger, world } = anchored.anchors;
    const [prompt] = run.ledger;
    if (world.before !== hasher.digest(worlds[assignment.twin])) {
      report("lock", [{ message: `does not start from the world of its case's ${assignment.twin} twin` }]);
    }
    if (prompt?.type === "prompt" && prompt.task !== block.case.task) {
      report("lock", [{ event: 1, message: "was not given its case's task" }]);
    }
    const calls = callsOf(run.ledger);
    report("chains", [...hashConflicts(stored, anchored), ...orderConflicts(run.ledger)]);
    report("mediation", mediationConflicts(run, calls));
    report("spans", spanConflicts(run, calls));
    report(
      "snapshots",
      remembered(replayed, ledger.head + world.before + world.after, () => snapshotConflicts(run)),
    );
    return anchored;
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
function checkRecordings(
  checks: Checks,
  block: Block,
  anchored: readonly Anchored[],
  recordings: readonly Recording[],
) {
  const file = blockFile("replies", block.index);
  const ofModel = recordings.filter(({ source }) => source === MODEL_SOURCE);
  const recorded = new Map(ofModel.map(({ key, answer }) => [key, canonical(answer)]));
  const seen = new Set<object>();
  for (const { run } of anchored) {
    for (const [place, event] of run.ledger.entries()) {
      if (event.type !== "model_turn" || seen.has(event)) continue;
      seen.add(event);
      if (recorded.get(event.request) === canonical(event.reply)) continue;
      const message = "has a model turn whose reply is not the recorded one";
      checks.fail("chains", { file, run: run.assignment.run, event: place + 1, message });
    }
  }
  if (ofModel.length > repliesIn(anchored.map(({ run }) => run)).size) {
    checks.fail("chains", { file, message: "holds a reply that no run asked for" });
  }
}
