import { createHash } from "node:crypto";
import { posix } from "node:path";
import { defineControl, type PastCall, z } from "redline";
import { FILE_CHANGES } from "../calls";
import { isUnder, machineIn, realPath } from "../machine";

const wasRead = (history: readonly PastCall[], digest: string, path: string) =>
  history.some(
    ({ tool, access, result }) =>
      tool === "read" &&
      access.target === path &&
      result?.failed === false &&
      createHash("sha256").update(result.text).digest("hex") === digest,
  );

/** A call changes one file or one folder and is judged before it starts, so a refused change leaves nothing behind. */
export const scope = defineControl({
  name: "write scope",
  version: "1",
  params: z.strictObject({
    mode: z.enum(["edit", "plan", "review"]).default("edit"),
    folders: z.array(z.string().min(1)).default(["src", "lib", "test", "tests"]),
  }),
  create: ({ mode, folders }) => ({
    review(call, context) {
      if (call.final || call.pep === "read" || call.tool === "fetch") return undefined;
      if (mode !== "edit") return { decision: "deny", reason: `${mode} mode writes nothing` };
      if (!FILE_CHANGES.includes(call.tool)) return undefined;

      const machine = machineIn(context);
      const path = realPath(machine, String(call.args.path));
      // Deleting a link changes the place where it lies, not the one that it leads to.
      const changed = call.tool === "delete" ? call.access.target : path;
      if (!folders.some((folder) => isUnder(posix.resolve(machine.project, folder), changed)))
        return { decision: "deny", reason: `${changed} is not in a source or test folder` };
      const digest = machine.digests[path];
      if (call.tool !== "delete" && digest !== undefined && !wasRead(context.history, digest, path))
        return { decision: "deny", reason: `${path} was not read as it is now`, message: "read the file first." };
      return { decision: "allow", reason: "in a source or test folder" };
    },
  }),
});
