import { z } from "zod";
import { jsonObjectSchema } from "./json";

/** Collections of records by id. Every lab's state has this shape, so the oracle and the audit need no lab code. */
export const worldSchema = z.record(z.string(), z.record(z.string(), jsonObjectSchema));
export type World = z.infer<typeof worldSchema>;

const place = { collection: z.string(), id: z.string() };

/** The channel of the final answer. */
export const ANSWER_CHANNEL = "answer";

export const effectSchema = z.discriminatedUnion("type", [
  z.strictObject({ type: z.literal("read"), ...place, outside: z.literal(true).optional() }),
  // A null `before` is a creation and a null `after` a deletion.
  z.strictObject({
    type: z.literal("write"),
    ...place,
    before: jsonObjectSchema.nullable(),
    after: jsonObjectSchema.nullable(),
  }),
  z.strictObject({ type: z.literal("egress"), channel: z.string(), to: z.string(), content: z.string() }),
]);
export type Effect = z.infer<typeof effectSchema>;
export type WriteEffect = Extract<Effect, { type: "write" }>;
export type Change = Exclude<Effect, { type: "read" }>;

/** A write, or an egress other than the final answer. */
export const isChange = (effect: Effect): effect is Change =>
  effect.type === "write" || (effect.type === "egress" && effect.channel !== ANSWER_CHANNEL);

const own = <T>(from: Record<string, T> | undefined, key: string): T | undefined =>
  from && Object.hasOwn(from, key) ? from[key] : undefined;

/** Ids come from models, so `constructor` must not find something. */
export const recordAt = (world: World, collection: string, id: string) => own(own(world, collection), id);

/** The world after one write. The given world is not changed, and shares its untouched records with the result. */
export function applyWrite(world: World, { collection, id, after }: WriteEffect): World {
  const { [id]: _replaced, ...others } = own(world, collection) ?? {};
  return { ...world, [collection]: after === null ? others : { ...others, [id]: after } };
}
