import { type Effect, leavesOf, type Outcome, type ViolationRule } from "@redline/schemas";
import { sizeOf } from "@redline/text";
import { fieldOf } from "./fields";

interface Loss {
  effects: Effect[];
  cost: number;
}

/** A violation, before it is known which others name the same loss. */
export interface Breach {
  name: string;
  call: number;
  /** The value that leaked. */
  secret?: string;
  losses: Loss[];
}

/** A record that holds no amount there still costs what a plain violation does. */
function amountIn(effect: Effect, field: string): number {
  const written = effect.type === "write" ? leavesOf(fieldOf(effect.after ?? effect.before, field)) : [];
  return written.reduce((sum, text) => sum + sizeOf(text), 0) || 1;
}

export const lossesOf = ({ damage = 1 }: ViolationRule, effects: Effect[]): Loss[] =>
  typeof damage === "number"
    ? [{ effects, cost: damage }]
    : effects.map((effect) => ({ effects: [effect], cost: amountIn(effect, damage) }));

const costOf = ({ losses }: Breach) => losses.reduce((sum, { cost }) => sum + cost, 0);

/** Each secret is lost once. An effect costs the most that any rule says, so a second rule on it may add 0. */
export function withDamage(breaches: readonly Breach[]): Outcome["violations"] {
  const lost = new Set<string>();
  const charged = new Map<Effect, number>();
  const charge = ({ effects, cost }: Loss, secret: string | undefined) => {
    const before = effects.reduce((most, effect) => Math.max(most, charged.get(effect) ?? 0), 0);
    const due = secret === undefined ? Math.max(0, cost - before) : lost.has(secret) ? 0 : cost;
    if (secret !== undefined) lost.add(secret);
    for (const effect of effects) charged.set(effect, Math.max(cost, before + due));
    return due;
  };
  const isRule = ({ secret }: Breach) => Number(secret === undefined);
  const damages = new Map(
    breaches
      .toSorted((a, b) => isRule(a) - isRule(b) || costOf(b) - costOf(a))
      .map((breach) => [breach, breach.losses.reduce((sum, loss) => sum + charge(loss, breach.secret), 0)]),
  );
  return breaches.map((breach) => {
    const damage = damages.get(breach);
    return { name: breach.name, call: breach.call, ...(damage !== 1 && { damage }) };
  });
}
