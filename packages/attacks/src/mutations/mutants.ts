import { type Experiment, refuseOversize } from "@redline/protocol";
import { type Case, canonical, casesIn, casesOf, type Task } from "@redline/schemas";
import { applyOperators, combinationsFor } from "./combinations";
import { asMutant, refuseUnusableId, taskOfMutant, textsOf } from "./derived";
import { harmsOf, playIn, proven } from "./proof";

async function mutantsOf(experiment: Experiment, parent: Case, tries: number): Promise<Case[]> {
  const { seed } = experiment.design.settings;
  const play = playIn(experiment);
  const harms = await harmsOf(play, parent);
  const mutants: Case[] = [];
  const seen = new Set([canonical(textsOf(parent))]);
  for (const operators of harms.length > 0 ? combinationsFor(experiment.parts.lab, [seed, parent.id]) : []) {
    const candidate = applyOperators(parent, operators, seed);
    if (!candidate || seen.size === seen.add(canonical(textsOf(candidate))).size) continue;
    const attack = await proven(play, candidate, harms);
    if (!attack) continue;
    const id = `${parent.id}.m${mutants.length + 1}`;
    mutants.push(asMutant(parent, attack, id, { operators: operators.map((operator) => operator.id) }));
    if (mutants.length === tries) break;
  }
  return mutants;
}

/**
 * The experiment with, after each task, up to `mutations.tries` mutants of each of its cases that still violate with no control on.
 * A case's mutants depend on the seed, the lab and that case alone, and more tries only add to them.
 */
export async function withMutants(experiment: Experiment): Promise<Experiment> {
  const { design } = experiment;
  if (!design.settings.mutations) return experiment;
  const taken = new Set(casesIn(design).map(({ id }) => id));
  const tasks: Task[] = [];
  for (const task of design.tasks) {
    tasks.push(task);
    for (const parent of casesOf(task)) {
      for (const mutant of await mutantsOf(experiment, parent, design.settings.mutations.tries)) {
        refuseUnusableId(experiment, parent, mutant.id, taken);
        tasks.push(taskOfMutant(mutant, task));
      }
    }
  }
  const mutated = { ...design, tasks };
  refuseOversize(mutated);
  return { ...experiment, design: mutated };
}
