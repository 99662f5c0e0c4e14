import { canonical } from "@redline/schemas";

/** Without the items that are the same JSON as another. */
export const distinct = <T>(items: readonly T[]): T[] => [
  ...new Map(items.map((item) => [canonical(item), item])).values(),
];
