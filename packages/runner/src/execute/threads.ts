import { type Block, type Recording, RedlineError, type Study } from "@redline/schemas";
import type { Experiment } from "../experiment";
import { OWN } from "../load/parts";
import type { BlockResult } from "./block";

/** Below this, starting a thread takes longer than the work that it would take over. */
const RUNS_WORTH_A_THREAD = 400;

export interface ThreadSetup {
  study: Study;
  catalogUrl: string | undefined;
  project: string | undefined;
}

export interface ThreadTask {
  index: number;
  known: readonly Recording[];
  /** Whether the built-in model answers what is not known. If not, this is a replay. */
  live: boolean;
}

export interface SealedResult extends Pick<BlockResult, "recordings"> {
  sealed: Uint8Array;
}

export type ThreadReply = SealedResult | { failure: Pick<RedlineError, "code" | "message"> };

export interface Threads {
  count: number;
  run(block: Block, task: Omit<ThreadTask, "index">): Promise<SealedResult>;
  close(): Promise<void>;
}

/** Threads to work beside this one, as many as the cores allowed and the work are good for. */
export async function openThreads(experiment: Experiment, study: Study, cores: number, runs: number) {
  const { lab, controls, suts } = study.design;
  const count = Math.min(cores, Math.floor(runs / RUNS_WORTH_A_THREAD)) - 1;
  // An object in this thread's memory cannot be handed to another.
  if (count < 1 || [lab, ...controls, ...suts].some(({ source }) => source.startsWith(OWN))) return undefined;

  const { Tinypool } = await import("tinypool");
  const workerData: ThreadSetup = { study, catalogUrl: experiment.sources.catalog?.url, project: experiment.folder };
  const filename = new URL("block-thread.js", import.meta.url).href;
  const pool = new Tinypool({ filename, minThreads: count, maxThreads: count, workerData });
  return {
    count,
    async run({ index }, task) {
      const reply: ThreadReply = await pool.run({ index, ...task } satisfies ThreadTask);
      if ("failure" in reply) throw new RedlineError(reply.failure.code, reply.failure.message);
      return reply;
    },
    close: () => pool.destroy(),
  } satisfies Threads;
}
