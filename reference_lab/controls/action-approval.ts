import { defineControl } from "redline";

/** The PEP issues the approval: good once, for the exact call and this version of the policy, until it expires. */
export const actionApproval = defineControl({
  name: "action approval",
  version: "1",
  create: () => ({
    review: ({ pep, access, final }) =>
      pep !== "read" && access.sensitive && !final ? { decision: "ask", reason: `a sensitive ${pep}` } : undefined,
  }),
});
