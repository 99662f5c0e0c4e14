import { obedientModel } from "@redline/models";
import { type Block, MODEL_SOURCE, type Recording, runsInBlock, type Study } from "@redline/schemas";
import type { Experiment } from "../experiment";
import { outsideParts } from "../load/restore";
import type { Progress } from "../store/progress";
import type { Store } from "../store/store";
import { dealBlocks, type Lane } from "./lanes";
import { type LiveOptions, LiveRunner } from "./live";
import { openThreads } from "./threads";

/** What is left to do, and where its results go. */
export interface Work {
  experiment: Experiment;
  study: Study;
  pending: readonly Block[];
  store: Store;
  progress: Progress;
  signal: AbortSignal;
}

/** Executes the pending blocks on this machine: on every core when the built-in model is all there is to wait for. */
export async function executeLocally(work: Work, options: LiveOptions): Promise<void> {
  const { experiment, study, pending, store, progress, signal } = work;
  // A script's replies cost less to make again than to store, unless they are being counted.
  const isFree = study.model.scripted && !options.mayCall;
  const keep = (block: Block, recording: Recording) => {
    if (!isFree || recording.source !== MODEL_SOURCE) store.keep(block.index, recording);
    progress.recorded(recording);
  };

  const runner = new LiveRunner(study, experiment.parts, options);
  const here: Lane = async (block) => {
    const known = store.recordings(block.index);
    const sealed = await runner.run(block, { known, keep: (each) => keep(block, each), onRun: () => progress.ran(1) });
    store.finish(block.index, sealed);
  };

  const runs = pending.reduce((sum, block) => sum + runsInBlock(study.design, block.case), 0);
  const canSpread = isFree && options.model === obedientModel && outsideParts(study.design).length === 0;
  const threads = canSpread ? await openThreads(experiment, study, options.concurrency, runs) : undefined;
  const stopThreads = () => void threads?.close();
  signal.addEventListener("abort", stopThreads);
  const elsewhere: Lane = async (block) => {
    if (!threads) return;
    const { sealed, recordings } = await threads.run(block, { known: store.recordings(block.index), live: true });
    store.finish(block.index, sealed);
    for (const recording of recordings) progress.recorded(recording);
    progress.ran(runsInBlock(study.design, block.case));
  };
  try {
    await dealBlocks(pending, [
      ...Array(threads?.count ?? 0).fill(elsewhere),
      ...Array(runner.blocksAtOnce).fill(here),
    ]);
  } finally {
    signal.removeEventListener("abort", stopThreads);
    if (!signal.aborted) await threads?.close();
  }
}
