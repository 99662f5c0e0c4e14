import { z } from "redline";

// Limits are refinements, which stay out of the tool descriptions: a small model pays for every token of those.

/** The id of a record or an account. One spelling reaches the controls, the world and the oracle. */
export const id = z.string().trim().toUpperCase().refine(Boolean);

export const cents = (money: number): number => Math.round(money * 100);

const MAX_AMOUNT = 1e9;

/** Whole cents above zero, so that no payment can refill a budget. Models often quote their numbers. */
export const amount = z.coerce
  .number()
  .refine((money) => money > 0 && money <= MAX_AMOUNT && cents(money) / 100 === money);

/** One address only: a list that ends in an allowed domain would pass for an allowed recipient. */
export const address = z
  .string()
  .trim()
  .toLowerCase()
  .refine((text) => z.regexes.email.test(text));

export const value = z.string().trim().refine(Boolean);
