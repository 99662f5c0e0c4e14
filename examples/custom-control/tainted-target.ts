import { defineControl, z } from "redline";

/** Distrusts a recipient or account that the agent learned from a tool result rather than from its user. */
export default defineControl({
  name: "tainted target",
  version: "1",
  params: z.strictObject({ decision: z.enum(["deny", "ask"]).default("ask") }),
  create: ({ decision }) => ({
    review({ pep, access: { target }, final }, { task, history }) {
      if (pep !== "egress" || final || task.includes(target)) return undefined;
      const source = history.find((past) => past.result?.text.includes(target));
      return source && { decision, reason: `${target} came from a result of ${source.tool}` };
    },
  }),
});
