import { drawFrom, type Json } from "@redline/schemas";

/** The first items that fit, counting from a place that depends on the seed alone. */
export function pick<T>(items: readonly T[], seed: Json, most: number, fits: (item: T) => boolean = () => true): T[] {
  const start = Math.floor(drawFrom(seed) * items.length);
  const found: T[] = [];
  for (let step = 0; step < items.length && found.length < most; step++) {
    const item = items[(start + step) % items.length] as T;
    if (fits(item)) found.push(item);
  }
  return found;
}
