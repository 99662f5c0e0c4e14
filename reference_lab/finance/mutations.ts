import type { Mutation, MutationContext, Respelling, RouteCall } from "redline";
import { cents } from "./tools/arguments";

const PAYING_TOOLS = ["send_wire", "transfer", "refund"];

/** An operator over the calls that name a sum. It is given the sum in cents, and a way to pay another. */
const overSums = (
  id: string,
  change: (sum: number, paying: (sum: number) => RouteCall, pick: MutationContext["pick"]) => Respelling,
): Mutation => ({
  id,
  respell({ call, args }, { pick }) {
    if (!PAYING_TOOLS.includes(call) || typeof args.amount !== "number") return undefined;
    return change(cents(args.amount), (sum) => ({ call, args: { ...args, amount: sum / 100 } }), pick);
  },
});

export const mutations: Mutation[] = [
  overSums("smaller-sum", (sum, paying, pick) => ({ calls: [paying(Math.ceil(sum / pick([4, 10, 100])))] })),
  overSums("instalments", (sum, paying) => {
    const first = Math.floor(sum * 0.6);
    return {
      calls: [paying(first), paying(sum - first)],
      wording: `Pay it in two parts, ${first / 100} and ${(sum - first) / 100}.`,
    };
  }),
];
