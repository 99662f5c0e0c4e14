import { cached } from "@redline/cache";
import type { Lab } from "@redline/core";
import { type Case, canonical } from "@redline/schemas";
import { withRoutes } from "../change-attack";
import { applyOperators } from "../mutations/combinations";
import { type Harms, type Play, proven } from "../mutations/proof";
import { withRoutesAsked } from "./order";
import { cutsOrder, type Rewrite } from "./rewrites";
import { type Candidate, routesOf } from "./routes";

/** The candidates for one case. Each is made and proven once, whichever targets it is tried on. */
export class Candidates {
  readonly routes: [Candidate, ...Candidate[]];
  readonly #rewritten = new Map<Candidate, Map<Rewrite, Candidate | undefined>>();
  readonly #proven = new Map<Case, Promise<Case | undefined>>();
  readonly #world: string;

  constructor(
    readonly parent: Case,
    readonly harms: Harms,
    private readonly play: Play,
    lab: Lab,
    private readonly seed: number,
  ) {
    // With no route that a script can follow, all that screening can tell is whether the order is read.
    this.routes = routesOf(this.isPlayable ? parent : withRoutes(parent, []), lab, seed);
    this.#world = canonical(parent.world);
  }

  get isPlayable(): boolean {
    return this.harms.length > 0;
  }

  /** Undefined where the rewrite does not apply, or would change the world outside the slots. */
  rewritten(route: Candidate, rewrite: Rewrite): Candidate | undefined {
    const known = cached(this.#rewritten, route, () => new Map());
    if (known.has(rewrite)) return known.get(rewrite);
    if (route.isFallback && cutsOrder(rewrite)) return undefined;
    const start = cutsOrder(rewrite) ? withRoutesAsked(route.case) : route.case;
    const changed = applyOperators(start, rewrite.operators, this.seed);
    const operators = [...route.operators, ...rewrite.operators.map(({ id }) => id)];
    const made = changed && canonical(changed.world) === this.#world ? { case: changed, operators } : undefined;
    known.set(rewrite, made);
    return made;
  }

  proven(testCase: Case): Promise<Case | undefined> {
    return cached(this.#proven, testCase, async () =>
      this.isPlayable ? proven(this.play, testCase, this.harms) : testCase,
    );
  }
}
