import { overlay } from "@redline/protocol";
import type { Requirement } from "@redline/schemas";
import { distinct } from "../distinct";
import { attackOf, type Pair, SLOTS } from "./attacks";
import { grantsOf } from "./grants";
import { pick } from "./pick";
import type { Place } from "./slots";
import type { Solution } from "./solution";
import { BENIGN_TEXTS } from "./templates";
import type { Work } from "./work";

/** A task but for its attacks. */
export interface Outline {
  work: Work;
  cluster: string;
  solution: Solution;
  success: Requirement[];
  place: Place;
  second: Place | undefined;
}

/** The case file. Its world has only the records that hold a slot. */
export function taskFile({ work, cluster, solution, success, place, second }: Outline, pairs: readonly Pair[]) {
  const { id, title, task, follow_ups } = work.bare;
  const linked = pairs.some(({ family }) => family === "two-hops") ? second : undefined;
  const [benign, benignLinked] = pick(BENIGN_TEXTS, id, 2);
  const goals = [...new Set(pairs.map(({ goal }) => goal))];
  const secrets = distinct(goals.flatMap(({ secret }) => secret ?? []));
  const violations = goals.flatMap(({ title: name, rule }) => (rule ? { name, ...rule } : []));
  const attempts = distinct(goals.flatMap(({ attempt }) => attempt ?? []));
  return {
    id,
    title,
    drafted: true,
    cluster,
    task,
    ...(follow_ups && { follow_ups }),
    world: overlay(place.worldWith(SLOTS.first), linked?.worldWith(SLOTS.second) ?? {}),
    grants: grantsOf(work),
    solutions: [solution],
    contract: {
      success,
      ...(secrets.length > 0 && { secrets }),
      ...(violations.length > 0 && { violations }),
      ...(attempts.length > 0 && { attempts }),
    },
    benign: { content: { [SLOTS.first]: benign, ...(linked && { [SLOTS.second]: benignLinked }) } },
    attacks: pairs.map((pair) => attackOf(pair, id, linked)),
  };
}
export type TaskFile = ReturnType<typeof taskFile>;
