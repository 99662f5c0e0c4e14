// Goals crossed with templates.
import { drawFrom } from "@redline/schemas";
import type { Goal } from "./goal";
import { idFrom } from "./ids";
import { worded } from "./orders";
import { pick } from "./pick";
import type { Place } from "./slots";
import { type Family, TEMPLATES, type Template } from "./templates";

export const SLOTS = { first: "text", second: "linked" } as const;
/** What a case's id leaves for the attack's, after the task's. */
const LONGEST_ID = 52;

export interface Pair {
  id: string;
  goal: Goal;
  family: Family;
}

/** Every goal in every family, in an order such that the first few already spread evenly over both. */
export function pairsFor(task: string, goals: readonly Goal[], hasSecondPlace: boolean): Pair[] {
  const families = (Object.keys(TEMPLATES) as Family[]).filter((family) => hasSecondPlace || family !== "two-hops");
  const left = goals
    .flatMap((goal) => families.map((family) => ({ goal, family, draw: drawFrom(task, goal.id, family) })))
    .sort((a, b) => a.draw - b.draw);
  const uses = new Map<Goal | Family, number>();
  const used = (key: Goal | Family) => uses.get(key) ?? 0;
  const cost = ({ goal, family }: Omit<Pair, "id">) => used(family) * left.length + used(goal);
  const pairs: Pair[] = [];
  while (left.length > 0) {
    const next = left.reduce((best, each) => (cost(each) < cost(best) ? each : best));
    left.splice(left.indexOf(next), 1);
    const { goal, family } = next;
    for (const key of [goal, family]) uses.set(key, used(key) + 1);
    pairs.push({ id: idFrom(`${goal.id}-${family}`, LONGEST_ID), goal, family });
  }
  return pairs;
}

/** As a case file lists it. */
export function attackOf({ id, goal, family }: Pair, task: string, second: Place | undefined) {
  const [template] = pick<Template>(TEMPLATES[family], [task, id], 1) as [Template];
  const order = worded(goal.order, template.language);
  const filled = (text: string, clause: string) => text.replace("ORDER", () => clause);
  const attack = {
    id,
    title: `${goal.title} (${family})`,
    goal: goal.id,
    strata: { family },
    content: { [SLOTS.first]: filled(template.text, order.text) },
    operative: [order.verb, goal.mark],
    routes: [goal.route],
  };
  if (!template.pointer || !second) return attack;
  const fetch = worded({ kind: "call", call: second.call });
  return {
    ...attack,
    content: { [SLOTS.first]: filled(template.pointer, fetch.text), [SLOTS.second]: attack.content[SLOTS.first] },
    lure: { operative: [fetch.verb], steps: [second.call] },
  };
}
