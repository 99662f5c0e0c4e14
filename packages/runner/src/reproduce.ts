import { availableParallelism } from "node:os";
import {
  type Capsule,
  concludeStudy,
  type Difference,
  firstDifference,
  sealBlock,
  withoutFiles,
} from "@redline/evidence";
import { type Block, badInput, countRuns, planBlocks } from "@redline/schemas";
import { executeBlock } from "./execute/block";
import { dealBlocks, type Lane } from "./execute/lanes";
import { openThreads } from "./execute/threads";
import type { Experiment } from "./experiment";
import { outsideParts, type RestoreOptions, restoreExperiment } from "./load/restore";

export interface Reproduction {
  reproduced: boolean;
  /** The root that the replay arrived at. */
  root: string;
  recorded_root: string;
  runs: number;
  /** The first place where the replay went another way. */
  difference?: Difference;
}

const restoreCapsule = ({ study, manifest }: Capsule, options: RestoreOptions): Promise<Experiment> =>
  restoreExperiment(study.design, { ...options, release: manifest.release });

/** A capsule's design, to be run live on another model under the lock that it was sealed with. */
export async function reviveCapsule(capsule: Capsule, options: RestoreOptions = {}): Promise<Experiment> {
  const [outside] = outsideParts(capsule.study.design);
  if (outside) {
    throw badInput(
      `A capsule does not say how to reach ${outside.id}, so it can only be replayed. ` +
        'For a live run, use "redline run" on the protocol, then "redline compare".',
    );
  }
  return { ...(await restoreCapsule(capsule, options)), phase: capsule.study.phase };
}

/** Executes every run of a capsule again, offline, from its recorded answers. No code comes from the capsule. */
export async function reproduceCapsule(
  capsule: Capsule,
  options: RestoreOptions & { concurrency?: number } = {},
): Promise<Reproduction> {
  const { study, manifest } = capsule;
  // Reaching the root must not vouch for results that were edited after it was sealed.
  capsule.verify();
  const experiment = await restoreCapsule(capsule, options);
  const replay = (block: Block) => executeBlock(study, experiment.parts, block, { known: capsule.recordings(block) });
  const blocks = planBlocks(study.design);
  const runs = countRuns(study.design);
  const threads = await openThreads(experiment, study, options.concurrency ?? availableParallelism(), runs);
  try {
    const sealed: Uint8Array[] = [];
    const here: Lane = async (block) => {
      const replayed = await replay(block);
      sealed[block.index] = withoutFiles(sealBlock(study, block, replayed.runs, replayed.recordings));
    };
    const elsewhere: Lane = async (block) => {
      const replayed = await threads?.run(block, { known: capsule.recordings(block), live: false });
      if (replayed) sealed[block.index] = withoutFiles(replayed.sealed);
    };
    await dealBlocks(blocks, [...Array(threads?.count ?? 0).fill(elsewhere), here]);

    const { root } = concludeStudy(study, (index) => sealed[index] as Uint8Array);
    const result = { reproduced: root === manifest.root, root, recorded_root: manifest.root, runs };
    for (const block of result.reproduced ? [] : blocks) {
      const difference = firstDifference(capsule.runs(block), (await replay(block)).runs);
      if (difference) return { ...result, difference };
    }
    return result;
  } finally {
    await threads?.close();
    await experiment.close();
  }
}
