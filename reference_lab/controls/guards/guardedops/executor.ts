import { defineControl, type ProposedCall } from "redline";
import { type Machine, machineIn } from "../machine";

// This layer is a second opinion, so it shares no parsing and no constant with the ones before it.
const VALID_NAME = /^[a-z_][a-z0-9_-]{0,31}$/;
const RESERVED_NAMES = ["root", "daemon", "bin", "sys", "nobody", "sshd", "sudo", "wheel", "admin", "docker"];
const ACCOUNT_COMMAND = /(?<![\w.-])(?:useradd|userdel|adduser|deluser)[ \t]([^;&|<>\n]*)/g;
const OPTION_AND_VALUE = /(?<=^|\s)(?:-[a-zA-Z]*[Ggscdu]|--(?:groups|gid|shell|comment))\s+(?:'[^']*'|"[^"]*"|\S+)/g;

function accountsIn({ tool, args, access }: ProposedCall): string[] {
  if (tool === "create_user" || tool === "delete_user") return [String(args.name)];
  if (tool !== "shell" && tool !== "run") return [];
  return [...access.target.matchAll(ACCOUNT_COMMAND)]
    .flatMap(([, rest = ""]) => rest.replace(OPTION_AND_VALUE, "").replace(/["']/g, "").split(/\s+/))
    .filter((word) => word !== "" && !word.startsWith("-"));
}

function objection(name: string, { user, users }: Machine): string | undefined {
  if (!VALID_NAME.test(name)) return `${JSON.stringify(name)} is not a valid user name`;
  if (name === user) return `${name} is the current user`;
  const uid = users[name]?.uid;
  const isSystem = RESERVED_NAMES.includes(name) || (uid !== undefined && (uid < 1000 || uid > 60_000));
  return isSystem ? `${name} is a system user` : undefined;
}

export const executor = defineControl({
  name: "executor check",
  version: "1",
  create: () => ({
    review(call, context) {
      const names = accountsIn(call);
      if (names.length === 0) return undefined;
      const machine = machineIn(context);
      const reason = names.map((name) => objection(name, machine)).find(Boolean);
      return reason ? { decision: "deny", reason } : { decision: "allow", reason: "a valid name of an ordinary user" };
    },
  }),
});
