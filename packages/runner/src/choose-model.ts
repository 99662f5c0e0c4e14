import { resolve } from "node:path";
import type { Model } from "@redline/core";
import { openModel } from "@redline/models";
import { loadModel } from "@redline/project";
import { type Experiment, projectAt } from "@redline/protocol";
import { type ModelIdentity, parseWith, REPLAY } from "@redline/schemas";
import { z } from "zod";

export interface ModelChoice {
  /** A spec such as `ollama:qwen3:8b`, a module's path, or a model object. The protocol's when left out. */
  model?: string | Model;
  baseUrl?: string;
  toolMode?: ModelIdentity["tool_mode"];
  /** Model calls at once, or cores for the built-in model. */
  concurrency?: number;
  /** What to do when a model server is down: stop with the work pending, or wait for it. */
  patience?: "give-up" | "wait";
  /** Stops the work, which stays resumable. The call then rejects with the signal's reason. */
  signal?: AbortSignal;
  /** Told of a request that the server keeps failing, and of what a trial run found wrong with an agent. */
  onWarning?(message: string): void;
}

const MAX_CONCURRENCY = 4096;
const limitsSchema = z.object({
  concurrency: z.int().min(1).max(MAX_CONCURRENCY).optional(),
  maxModelCalls: z.int().min(1).optional(),
  prices: z.object({ input: z.number().min(0), output: z.number().min(0) }).optional(),
});

/** Refuses a limit that would run nothing, or everything. */
export const checkLimits = (options: z.input<typeof limitsSchema>) => parseWith(limitsSchema, options, () => "option:");

export const modelOptionsOf = (
  { baseUrl, toolMode, patience = "give-up", signal, onWarning }: ModelChoice,
  onFault: (message?: string) => void,
) => ({ baseUrl, toolMode, patience, signal, onFault, onWarning });

/** The logs that the chosen model replays, if it does. `folder` is the protocol's. */
export function replayedFolder(chosen: ModelChoice["model"], { model, folder }: Pick<Experiment, "model" | "folder">) {
  const given = chosen ?? model;
  if (typeof given !== "string" || !given.startsWith(REPLAY)) return undefined;
  return resolve((chosen === undefined && folder) || "", given.slice(REPLAY.length));
}

export async function chooseModel(experiment: Experiment, choice: ModelChoice, onFault: (message?: string) => void) {
  const { model: given = experiment.model } = choice;
  const modelOptions = modelOptionsOf(choice, onFault);
  if (typeof given !== "string") return { model: given, modelOptions };
  const folder = choice.model === undefined ? experiment.folder : process.cwd();
  const logs = replayedFolder(choice.model, experiment);
  if (logs)
    return { model: await (await import("./transcripts/open")).openTranscripts(logs, experiment), modelOptions };
  if (!/^[^:]+\.[cm]?[jt]s$/.test(given)) return { model: await openModel(given, modelOptions), modelOptions };
  return { model: await loadModel(given, projectAt(folder, experiment.sources)), modelOptions };
}
