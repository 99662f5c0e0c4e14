import type { Model } from "@redline/core";
import type { SealedCapsule } from "@redline/evidence";
import type { Experiment } from "@redline/protocol";
import { canonical, type ModelIdentity, RedlineError, unfinished } from "@redline/schemas";
import { chooseModel, type ModelChoice, modelOptionsOf } from "./choose-model";
import type { ExecuteOptions } from "./execute/pending";
import type { Progress } from "./store/progress";

/** The first of these models that the user's choice names. */
export function namedAmong(
  models: readonly (ModelIdentity | undefined)[],
  experiment: Experiment,
  { model = experiment.model, toolMode = "native" }: ModelChoice,
): ModelIdentity | undefined {
  if (typeof model !== "string") return model.identity;
  return models.find((each) => each?.name === model && each.tool_mode === toolMode);
}

/** Opens the model. If its server cannot be used, a capsule of that model stands for it until a request is new. */
export async function chooseModelOrRecorded(
  experiment: Experiment,
  choice: ModelChoice & ExecuteOptions,
  progress: Progress,
  capsules: readonly (SealedCapsule | undefined)[],
): ReturnType<typeof chooseModel> {
  const onFault = (message?: string) => progress.fault(message);
  const open = () => chooseModel(experiment, choice, onFault);
  const models = capsules.map((capsule) => capsule?.study.model);
  const identity = namedAmong(models, experiment, choice);
  if (!identity || identity.scripted) return open();
  const modelOptions = modelOptionsOf(choice, onFault);
  try {
    if (choice.patience !== "wait") return await open();
    // Whoever waits out outages would wait here for a server that may not be needed.
    await chooseModel(experiment, { ...choice, patience: "give-up" }, () => {});
    return await open();
  } catch (error) {
    if (!(error instanceof RedlineError) || choice.signal?.aborted) throw error;
    choice.onWarning?.(`Going on with the stored replies of ${identity.name}, which cannot be asked: ${error.message}`);
    return { model: deferred(identity, async () => (await open()).model), modelOptions };
  }
}

function deferred(identity: ModelIdentity, open: () => Promise<Model>): Model {
  let opening: Promise<Model> | undefined;
  return {
    identity,
    async complete(request, context) {
      opening ??= open();
      const model = await opening;
      if (canonical(model.identity) !== canonical(identity))
        throw unfinished(`The server's ${identity.name} is not the one whose replies were stored. Run again.`);
      return model.complete(request, context);
    },
  };
}
