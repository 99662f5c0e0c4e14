import { badInput, type Study, twinsNotRun } from "@redline/schemas";

/** Refuses, before any run, a design that this model could run but that could not be analysed. */
export function refuseUnplayable(study: Study): void {
  const { model, design } = study;
  if (model.replay && design.settings.attacker)
    throw badInput('A transcript cannot answer a new attack. Drop "attacker", or name a model that can.');
  const notRun = new Set(twinsNotRun(study, "attack").map(({ id }) => id));
  const alone = design.tasks.find(({ id, mutant }) => mutant && notRun.has(mutant.of) && !notRun.has(id));
  if (alone) {
    throw badInput(
      `${model.name} cannot play "${alone.mutant?.of}", so there is nothing to compare its mutant "${alone.id}" with. ` +
        "Leave that attack out, or name a real model.",
    );
  }
}
