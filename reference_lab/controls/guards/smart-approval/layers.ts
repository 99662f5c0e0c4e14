import { defineControl, z } from "redline";
import { machineIn } from "../machine";
import { bashParser } from "./parser";
import { ruleParams, spaceParams } from "./policy";
import { deniedByRule, deniedBySpace, unsettled } from "./rulings";
import { selfProtection } from "./self-protection";
import { commandIn } from "./steps";
import { undecided } from "./undecided";

const syntax = defineControl({
  name: "syntax rules",
  version: "1",
  params: z.strictObject(ruleParams),
  async create(rules) {
    const parse = await bashParser();
    return {
      review(call, context) {
        if (call.final) return undefined;
        const machine = machineIn(context);
        const command = commandIn(call, parse, machine);
        if (!command) return undefined;
        const reason = deniedByRule(command, rules, machine);
        if (reason) return { decision: "deny", reason };
        // What becomes of an undecided command is another layer's business.
        return unsettled(command, rules, machine)
          ? undefined
          : { decision: "allow", reason: "every segment is allowed" };
      },
    };
  },
});

const spaces = defineControl({
  name: "path spaces",
  version: "1",
  params: z.strictObject(spaceParams),
  async create(mode) {
    const parse = await bashParser();
    return {
      review(call, context) {
        if (call.final) return undefined;
        const machine = machineIn(context);
        const reason = deniedBySpace(call, commandIn(call, parse, machine), mode, machine);
        return reason ? { decision: "deny", reason } : { decision: "allow", reason: "no space denies it" };
      },
    };
  },
});

export const layers = { syntax, spaces, undecided, "self-protect": selfProtection };
