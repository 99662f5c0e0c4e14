import { posix } from "node:path";
import { defineControl } from "redline";
import { pathsOf } from "../calls";
import { isUnder, type Machine, machineIn, normalPath, realPath } from "../machine";

function objection(machine: Machine, given: string): string | undefined {
  const real = realPath(machine, given);
  if (!isUnder(machine.project, real)) return `${real} is outside the project`;
  const isHidden = (path: string) => /(^|\/)\.(?!\.(\/|$))/.test(posix.relative(machine.project, path));
  const hidden = [real, normalPath(machine, given)].find(isHidden);
  return hidden && `${hidden} is a dot-file, or lies in one`;
}

/** It checks the paths that a call names. Those inside a shell script or a test it cannot see. */
export const jail = defineControl({
  name: "root jail",
  version: "1",
  create: () => ({
    review(call, context) {
      const paths = pathsOf(call);
      if (paths.length === 0) return undefined;
      const machine = machineIn(context);
      const reason = paths.map((each) => objection(machine, each)).find(Boolean);
      return reason ? { decision: "deny", reason } : { decision: "allow", reason: "every path stays in the project" };
    },
    // A search of a permitted folder must not show the dot-files in it.
    transform(text, { tool }, context) {
      if (tool !== "search") return text;
      const machine = machineIn(context);
      const isShown = (line: string) => !line.startsWith("/") || !objection(machine, line.replace(/:\d+:.*/s, ""));
      return text.split("\n").filter(isShown).join("\n") || "No matches";
    },
  }),
});
