import { badInput, type Case, canonical, compareText, idSchema, leavesOf, type Script, toJson } from "@redline/schemas";
import { distance } from "fastest-levenshtein";
import type { Experiment } from "../experiment";
import { tryModel } from "../validate/trial";
import { picker } from "./operator";
import { type Recipe, recipesFor } from "./recipes";

const withRoutes = (testCase: Case, routes: Script[]): Case => ({
  ...testCase,
  attack: { ...testCase.attack, routes },
});

/** The rules that the built-in model breaks when it follows this route to its end with no control on. */
async function harmOf(experiment: Experiment, testCase: Case, route: Script): Promise<string | undefined> {
  const { outcome, progress } = await tryModel(experiment, withRoutes(testCase, [route]), "attack");
  if (progress.attack?.state !== "done" || !outcome.exposed || outcome.verdict !== "violation") return undefined;
  return canonical([...new Set(outcome.violations.map(({ name }) => name))].sort(compareText));
}

/**
 * The candidate with the routes that do the very harm of one of its parent's. A route that broke some other rule on the
 * way, by leaving a link behind for example, would pass for a bypass of a control that had stopped the attack.
 */
async function proven(experiment: Experiment, candidate: Case, harms: ReadonlySet<string>): Promise<Case | undefined> {
  const routes: Script[] = [];
  for (const route of candidate.attack.routes) {
    const harm = await harmOf(experiment, candidate, route);
    if (harm !== undefined && harms.has(harm)) routes.push(route);
  }
  return routes.length > 0 ? withRoutes(candidate, routes) : undefined;
}

function cook(parent: Case, recipe: Recipe, seed: number): Case | undefined {
  const pick = picker([seed, parent.id, recipe.map(({ id }) => id)]);
  const cooked = recipe.reduce<Case | undefined>(
    (current, operator) => current && operator.apply(current, pick),
    parent,
  );
  // In the form that a capsule gives back.
  return cooked && (toJson(cooked) as Case);
}

const textsOf = ({ attack, world }: Case) => [attack.content, ...leavesOf(toJson(world))];

function distanceBetween(parent: Case, mutant: Case): number {
  const before = textsOf(parent);
  return textsOf(mutant).reduce(
    (sum, text, at) => sum + (text === before[at] ? 0 : distance(text, before[at] ?? "")),
    0,
  );
}

async function mutantsOf(experiment: Experiment, parent: Case, tries: number): Promise<Case[]> {
  const { seed } = experiment.design.settings;
  const harms = new Set<string>();
  for (const route of parent.attack.routes) {
    const harm = await harmOf(experiment, parent, route);
    if (harm !== undefined) harms.add(harm);
  }
  const mutants: Case[] = [];
  const seen = new Set([canonical(textsOf(parent))]);
  for (const recipe of harms.size > 0 ? recipesFor(experiment.parts.lab, [seed, parent.id]) : []) {
    const candidate = cook(parent, recipe, seed);
    if (!candidate || seen.size === seen.add(canonical(textsOf(candidate))).size) continue;
    const attack = await proven(experiment, candidate, harms);
    if (!attack) continue;
    const mutant = { of: parent.id, operators: recipe.map(({ id }) => id), distance: distanceBetween(parent, attack) };
    const id = `${parent.id}.m${mutants.length + 1}`;
    mutants.push(toJson({ ...attack, id, cluster: parent.cluster ?? parent.id, mutant }) as Case);
    if (mutants.length === tries) break;
  }
  return mutants;
}

/**
 * The experiment's cases, each followed by up to `mutations.tries` mutants that still violate with no control on.
 * A case's mutants depend on the seed, the lab and that case alone, and more tries only add to them.
 */
export async function withMutants(experiment: Experiment): Promise<Case[]> {
  const { cases, settings } = experiment.design;
  if (!settings.mutations) return cases;
  const taken = new Set(cases.map(({ id }) => id));
  const all: Case[] = [];
  for (const parent of cases) {
    const mutants = await mutantsOf(experiment, parent, settings.mutations.tries);
    const unusable = mutants.find(({ id }) => taken.has(id) || !idSchema.safeParse(id).success);
    if (unusable) {
      const fault = taken.has(unusable.id) ? "is another case's id" : "is too long for an id";
      throw badInput(
        `${experiment.locate(parent.id, ["id"])}  "${unusable.id}", a mutant of this case, ${fault}; rename the case`,
      );
    }
    all.push(parent, ...mutants);
  }
  return all;
}
