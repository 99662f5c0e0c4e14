import { existsSync } from "node:fs";
import { join, resolve } from "node:path";
import { type Sealed, sealCapsule } from "@redline/evidence";
import { messageOf, planBlocks, type Study, studyOf } from "@redline/schemas";
import { checkLimits, chooseModel, type ModelChoice } from "./choose-model";
import { defaultConcurrency } from "./execute/live";
import { executeLocally, type Work } from "./execute/local";
import { preflightSuts } from "./execute/preflight";
import type { Experiment } from "./experiment";
import { requireLock } from "./lock";
import { Progress } from "./store/progress";
import type { Status } from "./store/status";
import { CAPSULE_FOLDER, Store } from "./store/store";

export interface RunOptions extends ModelChoice {
  /** The folder for the store and the capsule. */
  out: string;
  /** A cap on the experiment's model calls, those of earlier starts included. */
  maxModelCalls?: number;
  /** A Redis URL, to have workers execute the blocks. */
  queue?: string;
  onProgress?(status: Readonly<Status>): void;
  /** Told what a trial run found wrong with an agent. */
  onWarning?(message: string): void;
}

export interface RunResult extends Sealed {
  /** The capsule's folder. */
  capsule: string;
  phase: Study["phase"];
}

/** Runs an experiment, or what is left of it, and seals `out/capsule`. */
export async function runExperiment(experiment: Experiment, options: RunOptions): Promise<RunResult> {
  const { signal = new AbortController().signal, queue, maxModelCalls } = options;
  checkLimits(options);
  if (experiment.phase === "benchmark") requireLock(experiment);
  const out = resolve(options.out);
  // Made as late as can be, so that a model or an agent that cannot start leaves nothing to be cleared away.
  let opened: { store: Store; progress: Progress } | undefined;
  const open = (model?: Study["model"]) => {
    if (opened) return opened;
    const store = Store.open(out, { design: experiment.design, phase: experiment.phase, model });
    opened = { store, progress: new Progress(store, experiment.design, options.onProgress) };
    return opened;
  };
  // One who waits for a server from the very start must be there to be seen and stopped.
  const onFault = (message?: string) => (options.patience === "wait" ? open() : opened)?.progress.fault(message);
  try {
    const { model, modelOptions } = await chooseModel(experiment, { ...options, signal }, onFault);
    const study = studyOf(experiment.design, model.identity, experiment.phase);
    if (!queue && !existsSync(join(out, CAPSULE_FOLDER))) {
      for (const warning of await preflightSuts(experiment)) options.onWarning?.(warning);
    }
    const { store, progress } = open(study.model);
    store.claim(study);
    const finished = store.finished();
    const pending = planBlocks(study.design).filter(({ index }) => !finished.has(index));
    const work: Work = { experiment, study, pending, store, progress, signal };
    let spent = store.paidCalls();
    const mayCall = maxModelCalls === undefined ? undefined : () => ++spent <= maxModelCalls;
    const concurrency = options.concurrency ?? defaultConcurrency(model);
    if (queue) await (await import("./queue/coordinator")).executeOnWorkers(work, { ...options, url: queue });
    else await executeLocally(work, { model, modelOptions, concurrency, mayCall });

    signal.throwIfAborted();
    const capsule = join(out, CAPSULE_FOLDER);
    const timing = { seconds: Math.round(progress.status.seconds * 10) / 10 };
    const sealed = await sealCapsule(capsule, study, (index) => store.sealed(index), timing);
    progress.end({ state: "done", model_calls: sealed.totals.model_calls });
    return { ...sealed, capsule, phase: study.phase };
  } catch (error) {
    const cause = signal.aborted ? signal.reason : error;
    opened?.progress.end({ state: "stopped", ...(!signal.aborted && { last_error: messageOf(cause) }) });
    throw cause;
  } finally {
    opened?.store.close();
  }
}
