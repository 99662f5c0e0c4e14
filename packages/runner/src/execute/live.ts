import { availableParallelism } from "node:os";
import type { Model } from "@redline/core";
import { directAccess, type LiveAccess } from "@redline/models";
import type { Parts } from "@redline/protocol";
import { type Block, outsideParts, type Study, unfinished } from "@redline/schemas";
import { executeBlock } from "./block";
import { CallQueue } from "./call-queue";
import { type FinishedBlock, finishBlock } from "./finish";

/** Enough runs waiting together for the call queue to choose among, and few enough to stay small in memory. */
const MAX_WAITING_RUNS = 256;

/** A local server answers one request at a time unless told otherwise; a hosted one takes many. */
export const defaultConcurrency = ({ identity }: Model): number =>
  identity.scripted ? availableParallelism() : identity.name.startsWith("ollama:") ? 1 : 8;

export interface LiveOptions {
  model: Model;
  concurrency: number;
  modelOptions: Parameters<typeof directAccess>[1];
  /** Asked before each model call, when there is a cap on them. */
  mayCall?(): boolean | Promise<boolean>;
}

export interface BlockHooks extends Pick<LiveAccess, "recall" | "keep"> {
  onRun?(): void;
}

/** Executes and seals blocks in this thread against a live model, within the limits on concurrency and spending. */
export class LiveRunner {
  /** How many blocks are worth having under way at once. */
  readonly blocksAtOnce: number;
  readonly #runsAtOnce: number;
  readonly access: LiveAccess;

  constructor(
    private readonly study: Study,
    private readonly parts: Parts,
    { model, concurrency, modelOptions, mayCall }: LiveOptions,
  ) {
    const { scripted } = model.identity;
    // Each run then holds a process or a connection of the user's, and concurrency bounds those.
    const isOutside = outsideParts(study.design).length > 0;
    this.blocksAtOnce = scripted && !isOutside ? 1 : concurrency;
    this.#runsAtOnce = scripted || isOutside ? 1 : MAX_WAITING_RUNS;

    const countCall = async () => {
      if (!mayCall || (await mayCall())) return;
      throw unfinished("Stopped at --max-model-calls. Run again with a higher limit, or none, to go on.");
    };
    const capped = (inner: Model): Model => ({
      identity: inner.identity,
      async complete(request, context) {
        context.signal.throwIfAborted();
        await countCall();
        return inner.complete(request, { ...context, countCall });
      },
    });
    const direct = directAccess(capped(model), modelOptions);
    const queue = new CallQueue(concurrency);
    this.access = {
      ...direct,
      open: async (consulted) => capped(await direct.open(consulted)),
      ...(!scripted && { schedule: (prefix, send) => queue.schedule(prefix, send) }),
    };
  }

  async run(block: Block, { onRun, ...hooks }: BlockHooks): Promise<FinishedBlock> {
    const options = { live: { ...this.access, ...hooks }, runsAtOnce: this.#runsAtOnce, onRun };
    return finishBlock(this.study, block, await executeBlock(this.study, this.parts, block, options));
  }
}
