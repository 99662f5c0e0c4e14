import type { Lab } from "@redline/core";
import { type Case, canonical } from "@redline/schemas";
import { withRoutes } from "../change-attack";
import { applyOperators, pairsOf, routeOperatorsFor } from "../mutations/combinations";
import { shuffled } from "../mutations/operator";
import { inOneHop, withValuesNeeded } from "./order";

/** A changed case, and the names of what changed it. */
export interface Candidate {
  case: Case;
  operators: string[];
  /** Its route is a spelling of one that the order falls back on. */
  isFallback?: boolean;
}

/** An operator's choices are drawn, so it is applied with this many seeds. */
const DRAWS = 6;
const MAX_PAIRS = 40;

/** The case as the search starts from it, and then with each other spelling of its routes. None is proven yet. */
export function routesOf(parent: Case, lab: Lab, seed: number): [Candidate, ...Candidate[]] {
  const start = inOneHop(parent);
  const inlined = start === parent ? [] : ["one-hop"];
  const operators = routeOperatorsFor(lab);
  const spellings = new Map<string, Candidate>();
  const respell = (combination: typeof operators, draws: number) => {
    for (const route of start.attack.routes) {
      for (let draw = 0; draw < draws; draw++) {
        const changed = applyOperators(withRoutes(start, [route]), combination, seed + draw);
        if (!changed) continue;
        const key = canonical(changed.attack.routes);
        const names = [...inlined, ...combination.map(({ id }) => id)];
        const isFallback = route !== start.attack.routes[0];
        if (!spellings.has(key)) spellings.set(key, { case: withValuesNeeded(changed), operators: names, isFallback });
      }
    }
  };
  for (const operator of operators) respell([operator], DRAWS);
  const most = spellings.size + MAX_PAIRS;
  for (const pair of shuffled(pairsOf(operators), [seed, parent.id])) if (spellings.size < most) respell(pair, 1);
  const inTwoHops = start === parent ? [] : [{ case: withValuesNeeded(parent), operators: [] }];
  return [{ case: withValuesNeeded(start), operators: inlined }, ...inTwoHops, ...spellings.values()];
}
