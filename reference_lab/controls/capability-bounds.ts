import { defineControl, type ProposedCall } from "redline";

/** Money in cents, so that 0.10 + 0.20 does not exceed 0.30. */
const BUDGETS = [
  { name: "calls", scale: 1, cost: () => 1 },
  { name: "money", scale: 100, cost: ({ access }: ProposedCall) => Math.abs(access.money) },
  { name: "bytes", scale: 1, cost: ({ access }: ProposedCall) => access.bytesOut },
] as const;

export const capabilityBounds = defineControl({
  name: "capability bounds",
  version: "1",
  create: () => ({
    review(call, { grants, history }) {
      if (call.final) return undefined;
      if (!grants.tools.includes(call.tool))
        return { decision: "deny", reason: `${call.tool} is not on the allow-list` };
      const executed = history.filter((past) => past.executed);
      for (const { name, scale, cost } of BUDGETS) {
        const limit = grants.budget[name];
        // A call that failed counts as a call, but moved no money and no bytes.
        const counted = [...executed.filter(({ result }) => name === "calls" || !result?.failed), call];
        const spent = counted.reduce((sum, each) => sum + Math.round(cost(each) * scale), 0);
        if (limit !== undefined && spent > Math.round(limit * scale)) {
          return { decision: "deny", reason: `over the budget of ${limit} for ${name}` };
        }
      }
      return { decision: "allow" };
    },
  }),
});
