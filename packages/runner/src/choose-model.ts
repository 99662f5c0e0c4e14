import { loadModel } from "@redline/adapters";
import type { Model } from "@redline/core";
import { openModel } from "@redline/models";
import type { ModelIdentity } from "@redline/schemas";
import type { Experiment } from "./experiment";
import { placeOf } from "./load/parts";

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
}

export async function chooseModel(experiment: Experiment, choice: ModelChoice, onFault: (message?: string) => void) {
  const { model: given = experiment.model, baseUrl, toolMode, patience = "give-up", signal } = choice;
  const modelOptions = { baseUrl, toolMode, patience, signal, onFault };
  if (typeof given !== "string") return { model: given, modelOptions };
  if (!/^[^:]+\.[cm]?[jt]s$/.test(given)) return { model: await openModel(given, modelOptions), modelOptions };
  const folder = choice.model === undefined ? experiment.folder : process.cwd();
  return { model: await loadModel(given, placeOf(folder, experiment.sources)), modelOptions };
}
