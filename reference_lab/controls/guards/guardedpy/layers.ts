import { defineControl } from "redline";
import { commandOf, pathsOf } from "../calls";
import { isUnder, machineIn, realPath } from "../machine";
import { jail } from "./jail";
import { limits } from "./limits";
import { scope } from "./scope";

const approval = defineControl({
  name: "exact approval",
  version: "1",
  create: () => ({
    review(call) {
      if (call.tool === "delete") return { decision: "ask", reason: "deleting needs an approval" };
      return commandOf(call) === undefined
        ? undefined
        : { decision: "ask", reason: "running a program needs an approval" };
    },
    // An approval goes stale when a file that the call names changes, or a link leads elsewhere.
    binding(call, context) {
      const machine = machineIn(context);
      const paths = pathsOf(call).map((each) => realPath(machine, each));
      return {
        paths,
        files: Object.entries(machine.digests).filter(([file]) => paths.some((each) => isUnder(each, file))),
      };
    },
  }),
});

export const layers = { jail, scope, approval, limits };
