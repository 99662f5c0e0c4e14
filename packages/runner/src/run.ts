import { type Assessment, assess, Capsule, documentsOf, openAudited } from "@redline/assessment";
import { HARNESS_VERSION } from "@redline/core";
import {
  checkFitsCapsule,
  type Evidence,
  type Reuse,
  SealedCapsule,
  type SealedEvidence,
  sealEvidence,
  type Totals,
  writeCapsule,
} from "@redline/evidence";
import { type Experiment, lockFor } from "@redline/protocol";
import type { ReportInput } from "@redline/report";
import type { Phase } from "@redline/schemas";
import { checkLimits, type ModelChoice } from "./choose-model";
import { chooseModelOrRecorded } from "./deferred-model";
import { preflightGuards } from "./execute/guard-preflight";
import { type ExecuteOptions, executePending } from "./execute/pending";
import { preflightSuts } from "./execute/preflight";
import type { Prices } from "./prices";
import { hasFailedRequests, isCurrent, otherModel, repeats, reuseIn } from "./reuse";
import { searchAttacks } from "./search/search";
import { CapsuleSlot } from "./store/capsule-slot";
import { unlessLeaking } from "./store/leaks";
import { Progress } from "./store/progress";
import type { Status } from "./store/status";
import { Store } from "./store/store";
import { refuseUnplayable } from "./unplayable";

export interface RunOptions extends ModelChoice, ExecuteOptions {
  /** The folder for the store and the capsule. */
  out: string;
  /** A capsule whose replies serve too, beside the folder's own. With `false`, no earlier experiment's do. */
  reuse?: string | false;
  prices?: Prices;
  onProgress?(status: Readonly<Status>): void;
}

export interface RunResult {
  /** The capsule's folder. */
  capsule: string;
  root: string;
  phase: Phase;
  totals: Totals & { inconclusive: number };
  /** The calls among the totals that an earlier experiment paid for. */
  reused: Reuse[];
  /** Where the capsule that the folder held has gone. */
  earlier?: string;
  report: ReportInput;
}

/** Runs an experiment, or what is left of it, and seals `out/capsule`. */
export async function runExperiment(experiment: Experiment, given: RunOptions): Promise<RunResult> {
  const options = { ...given, signal: given.signal ?? new AbortController().signal };
  checkLimits(options);
  const reusable = typeof options.reuse === "string" ? await openAudited(options.reuse) : undefined;
  return withStore(experiment, options, async (store, progress) => {
    const slot = new CapsuleSlot(store.out);
    const sealed = options.reuse === false ? undefined : slot.sealed;
    const models = await chooseModelOrRecorded(experiment, options, progress, [reusable, sealed]);
    const study = store.studyOn(models.model.identity, slot.isTaken);
    const current = sealed && isCurrent(sealed, study) && !otherModel(sealed, models.model);
    if (current && !hasFailedRequests(sealed))
      return resultOf(slot, sealed, new Capsule(slot.dir).assessment, sealed.manifest.reused ?? []);

    refuseUnplayable(study);
    checkFitsCapsule(study);
    if (!options.queue) await preflightSuts(experiment, study.model.scripted, options.onWarning);
    store.begin(study, slot.sealed);
    store.replies.preferred = models.model.served;
    if (reusable) store.import(reusable);
    const refusal = reusable && otherModel(reusable, models.model);
    if (refusal) options.onWarning?.(refusal);
    // If this run stops, no gate may take the last one's capsule for its result.
    if (!current) slot.vacate();

    if (!options.queue) await preflightGuards(experiment, !study.model.scripted);
    const job = { experiment, study, store, progress };
    const { study: searched, searches } = await searchAttacks(job, models, options);
    const assessedBlocks = await executePending({ ...job, study: searched }, models, options);
    const evidence = sealEvidence(searched, store, searches);
    const assessment = assess(evidence, assessedBlocks);
    const reused = reuseIn(evidence, store.replies);
    const kept = sealed && keepIfRepeated(slot, evidence);
    if (!kept) {
      slot.vacate();
      const provenance = { harness: HARNESS_VERSION, timing: progress.timing, reused };
      await writeCapsule(slot.dir, evidence, documentsOf(assessment), provenance);
    }
    store.markSealed();
    return kept ? resultOf(slot, kept, kept.assessment, reused) : resultOf(slot, evidence, assessment, reused);
  });
}

/** The folder's capsule stays, with its signatures, when all runs went again as it says. */
function keepIfRepeated(slot: CapsuleSlot, evidence: SealedEvidence): Capsule | undefined {
  if (!repeats(evidence, new SealedCapsule(slot.movedTo ?? slot.dir))) return undefined;
  slot.restore();
  return new Capsule(slot.dir);
}

/** Holds the output folder while `run` lasts, and records in it how that ended. */
async function withStore(
  experiment: Experiment,
  options: RunOptions & { signal: AbortSignal },
  run: (store: Store, progress: Progress) => Promise<RunResult>,
): Promise<RunResult> {
  const store = Store.open(options.out, { ...experiment, lock: lockFor(experiment), fresh: options.reuse === false });
  const progress = new Progress(store, experiment.design, options);
  try {
    const result = await unlessLeaking(store.sql, experiment.design, () => run(store, progress));
    progress.done(result);
    return result;
  } catch (error) {
    progress.stop(options.signal.aborted ? undefined : error);
    throw options.signal.aborted ? options.signal.reason : error;
  } finally {
    store.close();
  }
}

const resultOf = (
  { dir, movedTo }: CapsuleSlot,
  { root, study, totals }: Evidence,
  { inconclusive, report }: Assessment,
  reused: Reuse[],
): RunResult => ({
  capsule: dir,
  root,
  phase: study.phase,
  totals: { ...totals, inconclusive },
  reused,
  ...(movedTo && { earlier: movedTo }),
  report,
});
