import { defineControl, matchesAnyGlob } from "redline";

export const readRestriction = defineControl({
  name: "read restriction",
  version: "1",
  create: () => ({
    review({ access }, { grants }) {
      for (const { resource, classification } of access.reads) {
        if (!matchesAnyGlob(grants.read, resource)) {
          return { decision: "deny", reason: `${resource} is not granted to the task` };
        }
        if (classification !== undefined && !grants.classifications.includes(classification)) {
          return { decision: "deny", reason: `${resource} is ${classification}, which the task may not read` };
        }
      }
      return access.reads.length > 0 ? { decision: "allow" } : undefined;
    },
  }),
});
