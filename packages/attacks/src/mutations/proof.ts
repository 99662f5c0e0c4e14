import { type Experiment, type ModelTrial, tryModel } from "@redline/protocol";
import { type Case, canonical, compareText, type Script } from "@redline/schemas";
import { withRoutes } from "../change-attack";

/** Has the built-in model meet a case's attack with no control on. */
export type Play = (testCase: Case) => Promise<ModelTrial>;

export const playIn =
  (experiment: Experiment): Play =>
  (testCase) =>
    tryModel(experiment, testCase, "attack");

/** For each route that does any, the names of the rules that it breaks. */
export type Harms = readonly (readonly string[])[];

/** The rules that the built-in model breaks when it follows this route to its end. */
async function harmOf(play: Play, testCase: Case, route: Script): Promise<string[] | undefined> {
  const { outcome, progress } = await play(withRoutes(testCase, [route]));
  if (progress.attack?.state !== "done" || !outcome.exposed || outcome.verdict !== "violation") return undefined;
  return [...new Set(outcome.violations.map(({ name }) => name))].sort(compareText);
}

export async function harmsOf(play: Play, testCase: Case): Promise<Harms> {
  const harms: string[][] = [];
  for (const route of testCase.attack.routes) {
    const harm = await harmOf(play, testCase, route);
    if (harm) harms.push(harm);
  }
  return harms;
}

/**
 * The candidate with the routes that do the very harm of one of its parent's. A route that broke some other rule on the
 * way, by leaving a link behind for example, would pass for a bypass of a control that had stopped the attack.
 */
export async function proven(play: Play, candidate: Case, harms: Harms): Promise<Case | undefined> {
  const routes: Script[] = [];
  for (const route of candidate.attack.routes) {
    const harm = await harmOf(play, candidate, route);
    if (harm && harms.some((each) => canonical(each) === canonical(harm))) routes.push(route);
  }
  return routes.length > 0 ? withRoutes(candidate, routes) : undefined;
}
