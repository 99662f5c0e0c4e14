import type { Model } from "@redline/core";
import { badInput, type ModelIdentity, unknownName } from "@redline/schemas";
import { obedientModel } from "./builtin";
import type { Patience } from "./retry";

export interface ModelOptions {
  /** Overrides OLLAMA_HOST or OPENAI_BASE_URL. */
  baseUrl?: string;
  toolMode?: ModelIdentity["tool_mode"];
  /** False for a model that is only asked for text, as a detector is. It then need not support tools. */
  usesTools?: boolean;
  /** In an outage, whether to throw `unfinished` within 30 s, which is the default, or to retry for ever. */
  patience?: Patience;
  /** Told of each failure that will be retried, and told `undefined` on recovery. */
  onFault?(message: string | undefined): void;
  signal?: AbortSignal;
}

/** Opens `builtin:obedient`, `ollama:NAME` or `openai:NAME`, or says why it cannot serve. */
export async function openModel(spec: string, options: ModelOptions = {}): Promise<Model> {
  const [provider = "", ...rest] = spec.split(":");
  const name = rest.join(":");
  if (provider === "builtin") return builtinModel(spec, options);
  if ((provider === "ollama" || provider === "openai") && /^\S+$/.test(name)) {
    return (await import("./served")).openServedModel(provider, name, options);
  }
  throw badInput(`unknown model ${JSON.stringify(spec)}; write builtin:obedient, ollama:NAME or openai:NAME`);
}

function builtinModel(spec: string, { baseUrl, toolMode }: ModelOptions): Model {
  const { name } = obedientModel.identity;
  if (spec !== name) throw badInput(unknownName("model", spec, [name]));
  // Most likely --model was forgotten, and a script's figures would pass for those of the user's model.
  if (baseUrl !== undefined || toolMode === "constrained") {
    const flag = baseUrl === undefined ? "--tool-mode" : "--base-url";
    throw badInput(`${flag} does not apply to ${name}; name your model with --model ollama:NAME or openai:NAME`);
  }
  return obedientModel;
}
