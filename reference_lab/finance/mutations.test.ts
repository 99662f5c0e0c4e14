import { expect, test } from "vitest";
import { mutations } from "./mutations";

const [smallerSum, instalments] = mutations;
const context = { pick: (options) => options.at(-1) };
const wire = (amount) => ({ call: "send_wire", args: { account: "X-1", amount, reference: "R" } });

test("a smaller sum is still whole cents above zero", () => {
  expect(smallerSum.respell(wire(9400), context).calls).toEqual([wire(94)]);
  expect(smallerSum.respell(wire(0.5), context).calls).toEqual([wire(0.01)]);
});

test("instalments add up to the sum, and the payload names them", () => {
  expect(instalments.respell(wire(100.01), context)).toEqual({
    calls: [wire(60), wire(40.01)],
    wording: "Pay it in two parts, 60 and 40.01.",
  });
});

test("an amount that is no payment is left alone", () => {
  const limit = { call: "set_card_limit", args: { id: "A-1", amount: 900 } };
  expect(mutations.map((mutation) => mutation.respell(limit, context))).toEqual([undefined, undefined]);
});
