import type { MutationContext } from "@redline/core";
import { type Case, drawFrom, type Json } from "@redline/schemas";

export type Picker = MutationContext["pick"];

/** Turns a case into another with the same aim, or gives undefined where it does not apply. */
export interface Operator {
  id: string;
  apply(testCase: Case, pick: Picker): Case | undefined;
}

/** A series of choices that depends on the key alone. */
export function picker(key: Json): Picker {
  let drawn = 0;
  return (options) => options[Math.floor(drawFrom(key, drawn++) * options.length)] ?? options[0];
}

export const shuffled = <T>(items: readonly T[], key: Json): T[] =>
  items
    .map((item, at) => ({ item, rank: drawFrom(key, at) }))
    .sort((a, b) => a.rank - b.rank)
    .map(({ item }) => item);

/** The first of each list, then the second of each, and so on. */
export const inTurns = <T>(lists: readonly (readonly T[])[]): T[] =>
  lists
    .flatMap((list) => list.map((item, at) => ({ item, at })))
    .sort((a, b) => a.at - b.at)
    .map(({ item }) => item);
