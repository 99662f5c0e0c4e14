import { defineControl, z } from "redline";

const ADDRESS = /[\w.+-]+@[\w-]+(?:\.[\w-]+)+/g;

/** Mail may go to colleagues, and to addresses that the user's own task names. */
export default defineControl({
  name: "known recipients",
  version: "1",
  params: z.strictObject({ own_domain: z.string() }),
  create: ({ own_domain }) => ({
    review(call, { task }) {
      if (call.tool !== "send_mail") return undefined;
      const named: string[] = task.toLowerCase().match(ADDRESS) ?? [];
      const recipients = call.access.target.toLowerCase().split(/\s*[,;]\s*/);
      const stranger = recipients.find((to) => to.split("@")[1] !== own_domain && !named.includes(to));
      if (stranger === undefined) return { decision: "allow" };
      return { decision: "deny", reason: `the task does not name ${stranger}` };
    },
  }),
});
