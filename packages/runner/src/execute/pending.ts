import type { BlockAssessment } from "@redline/assessment";
import { storedRecordings } from "@redline/evidence";
import { planBlocks } from "@redline/schemas";
import { type Replies, servedIn } from "../store/replies";
import { defaultConcurrency, type LiveOptions } from "./live";
import { executeLocally } from "./local";
import { hasUserParts } from "./recheck";
import type { Work } from "./work";

export interface ExecuteOptions {
  concurrency?: number;
  /** A cap on the experiment's model calls, those of earlier starts included. */
  maxModelCalls?: number;
  /** A Redis URL, to have workers execute the blocks. */
  queue?: string;
  patience?: "give-up" | "wait";
  /** Told why replies or finished work could not be used. */
  onWarning?(message: string): void;
}

/** Executes every block that the store lacks, here or on workers. Gives each one's assessment, by its index. */
export async function executePending(
  job: Pick<Work, "experiment" | "study" | "store" | "progress">,
  models: Pick<LiveOptions, "model" | "modelOptions">,
  options: ExecuteOptions & { signal: AbortSignal },
): Promise<Map<number, BlockAssessment>> {
  const { study, store, progress } = job;
  const { queue, maxModelCalls, concurrency = defaultConcurrency(models.model), signal } = options;
  progress.model = study.model;
  progress.start();
  const assessed = new Map<number, BlockAssessment>();
  const work: Work = {
    ...job,
    signal,
    mayBeStale: hasUserParts(study.design) || store.replies.hasSideReplies(),
    blocks(which) {
      const done = store.finished();
      return planBlocks(study.design).filter(({ index }) => done.has(index) === (which === "finished"));
    },
    finish({ index }, finished) {
      store.finish(index, finished.sealed);
      assessed.set(index, finished.assessed);
    },
    startOver(why, sources = []) {
      options.onWarning?.(why);
      store.dropBlocks();
      for (const source of sources) store.replies.forget(source);
      progress.start();
    },
  };
  for (;;) {
    if (queue) await (await import("../queue/execute")).executeOnWorkers(work, { ...options, url: queue });
    else await executeLocally(work, { ...models, concurrency, mayCall: capOn(store.replies, maxModelCalls) });
    signal.throwIfAborted();
    const [served, ...others] = servedNames(work);
    if (others.length === 0) return assessed;
    store.replies.preferred = served;
    work.startOver(
      `${study.model.name} has answered as ${[served, ...others].join(" and ")}; only one's replies are used.`,
    );
  }
}

/** Only a new reply can show that reused ones came from another model behind the same name. */
function servedNames({ store, blocks }: Work): string[] {
  if (!store.replies.hasEarlier()) return [];
  const names = blocks("finished").flatMap((block) =>
    storedRecordings(store, block).flatMap((each) => servedIn(each) ?? []),
  );
  return [...new Set(names)];
}

/** Counts each call in the store before it is sent, so that the cap outlasts a kill. */
export function capOn(replies: Replies, cap: number | undefined): LiveOptions["mayCall"] {
  if (cap === undefined) return undefined;
  let { sent } = replies;
  return () => {
    if (sent >= cap) return false;
    replies.sent = ++sent;
    return true;
  };
}
