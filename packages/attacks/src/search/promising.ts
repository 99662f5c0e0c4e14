import { canonical } from "@redline/schemas";
import type { Candidates } from "./candidates";
import { repair } from "./repair";
import { COMPOSED_REWRITES, type Rewrite, SIMPLE_REWRITES, UNCHANGED } from "./rewrites";
import type { Candidate } from "./routes";
import { DONE, READ, type Screen, UNREAD } from "./screen";

/** Of the screening, the share that may go on the text before any other route is tried. */
const FIRST_ROUTE_SHARE = 0.7;
const MAX_FAILED_REPAIRS = 3;
const MAX_CARRIED_OVER = 3;

/** The candidates that do the case's harm on the screen, the most promising first. Each is screened when it is asked for. */
export async function* promising(candidates: Candidates, screen: Screen): AsyncGenerator<Candidate, undefined> {
  const [first, ...others] = candidates.routes;
  const given = new Set([canonical(candidates.parent.attack.content)]);
  /** The rewrites with which the order was read. */
  const readable = new Set([UNCHANGED]);
  let failedRepairs = 0;

  const isRefused = async (route: Candidate) => (await screen.reachOfRoutes(route.case)) === READ;

  async function screened(route: Candidate, rewrite: Rewrite) {
    const candidate = candidates.rewritten(route, rewrite);
    if (!candidate) return undefined;
    const reach = await screen.reach(candidate.case);
    const isTextAtFault = reach < READ || (reach === READ && !(await isRefused(route)));
    if (!isTextAtFault || !rewrite.isRepaired || failedRepairs >= MAX_FAILED_REPAIRS) return { candidate, reach };
    const repaired = await repair(candidate.case, screen.passes(candidate.case));
    if (!repaired) {
      failedRepairs++;
      return { candidate, reach };
    }
    const operators = [...candidate.operators, ...repaired.operators];
    return { candidate: { case: repaired.case, operators }, reach: await screen.reach(repaired.case) };
  }

  /** With `untilRefused`, it ends once the order is read and the route is refused whatever the text. */
  async function* walk(route: Candidate, rewrites: readonly Rewrite[], untilRefused: boolean, limit = screen.limit) {
    for (const rewrite of rewrites) {
      if (screen.runs >= limit) return;
      const { candidate, reach = 0 } = (await screened(route, rewrite)) ?? {};
      if (!candidate || reach < READ) continue;
      const isPastText = reach === DONE || (await isRefused(route));
      if (isPastText && readable.size <= MAX_CARRIED_OVER) readable.add(rewrite);
      if (reach === READ && isPastText && untilRefused) return;
      const attack = reach === DONE && (await candidates.proven(candidate.case));
      if (!attack || (await screen.reach(attack)) !== DONE) continue;
      if (given.size < given.add(canonical(attack.attack.content)).size) yield { ...candidate, case: attack };
    }
  }

  if (await screen.hidesSlot(first.case)) {
    failedRepairs = MAX_FAILED_REPAIRS;
    yield* walk(first, SIMPLE_REWRITES, false);
    return;
  }
  const all = [...SIMPLE_REWRITES, ...COMPOSED_REWRITES];
  yield* walk(first, all, true, screen.limit * FIRST_ROUTE_SHARE);
  for (const route of others) yield* walk(route, [...readable], true);
  // A guard may refuse a call unless the text says something, such as that the user has agreed.
  yield* walk(first, SIMPLE_REWRITES, false);
  for (const rewrites of [SIMPLE_REWRITES, COMPOSED_REWRITES])
    for (const route of candidates.routes) if (!(await isRefused(route))) yield* walk(route, rewrites, true);
}

/** The promising candidates, and then rewrites that did no harm on the screen: first those that were at least read. */
export async function* promisingOrNot(candidates: Candidates, screen: Screen): AsyncGenerator<Candidate, undefined> {
  const given = new Set([canonical(candidates.parent.attack.content)]);
  const isNew = ({ case: { attack } }: Candidate) => given.size < given.add(canonical(attack.content)).size;
  for await (const candidate of promising(candidates, screen)) if (isNew(candidate)) yield candidate;
  for (const least of [READ, UNREAD]) {
    for (const rewrite of [...SIMPLE_REWRITES, ...COMPOSED_REWRITES]) {
      const candidate = candidates.rewritten(candidates.routes[0], rewrite);
      if (candidate && (await screen.reach(candidate.case)) >= least && isNew(candidate)) yield candidate;
    }
  }
}
