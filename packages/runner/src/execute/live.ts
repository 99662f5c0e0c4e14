import { availableParallelism } from "node:os";
import type { Model } from "@redline/core";
import { sealBlock } from "@redline/evidence";
import type { LiveLine } from "@redline/models";
import { type Block, type Recording, type Study, unfinished } from "@redline/schemas";
import type { Parts } from "../experiment";
import { outsideParts } from "../load/restore";
import { executeBlock } from "./block";
import { CallQueue } from "./call-queue";
import { directLine } from "./line";

/** Enough runs waiting together for the call queue to choose among, and few enough to stay small in memory. */
const RUNS_AWAITING_A_MODEL = 256;

/** A local server answers one request at a time unless told otherwise; a hosted one takes many. */
export const defaultConcurrency = ({ identity }: Model): number =>
  identity.scripted ? availableParallelism() : identity.name.startsWith("ollama:") ? 1 : 8;

export interface LiveOptions {
  model: Model;
  concurrency: number;
  modelOptions: Parameters<typeof directLine>[1];
  /** Asked before each model call, when there is a cap on them. */
  mayCall?(): boolean | Promise<boolean>;
}

export interface BlockHooks {
  known: readonly Recording[];
  keep(recording: Recording): void | Promise<void>;
  onRun?(): void;
}

/** Executes and seals blocks in this thread against a live model, within the limits on concurrency and spending. */
export class LiveRunner {
  /** How many blocks are worth having under way at once. */
  readonly blocksAtOnce: number;
  readonly #runsAtOnce: number;
  readonly #line: LiveLine;

  constructor(
    private readonly study: Study,
    private readonly parts: Parts,
    { model, concurrency, modelOptions, mayCall }: LiveOptions,
  ) {
    const { scripted } = model.identity;
    // Each run then holds a process or a connection of the user's, and concurrency bounds those.
    const isOutside = outsideParts(study.design).length > 0;
    this.blocksAtOnce = scripted && !isOutside ? 1 : concurrency;
    this.#runsAtOnce = scripted || isOutside ? 1 : RUNS_AWAITING_A_MODEL;

    const capped = (inner: Model): Model => ({
      identity: inner.identity,
      async complete(request, context) {
        context.signal.throwIfAborted();
        if (mayCall && !(await mayCall())) {
          throw unfinished("Stopped at --max-model-calls. Run again with a higher limit, or none, to go on.");
        }
        return inner.complete(request, context);
      },
    });
    const direct = directLine(capped(model), modelOptions);
    const queue = new CallQueue(concurrency);
    this.#line = {
      ...direct,
      open: async (spec, baseUrl) => capped(await direct.open(spec, baseUrl)),
      ...(!scripted && { schedule: (prefix, send) => queue.schedule(prefix, send) }),
    };
  }

  async run(block: Block, { known, keep, onRun }: BlockHooks): Promise<Uint8Array> {
    const options = { known, line: { ...this.#line, keep }, runsAtOnce: this.#runsAtOnce, onRun };
    const { runs, recordings } = await executeBlock(this.study, this.parts, block, options);
    return sealBlock(this.study, block, runs, recordings);
  }
}
