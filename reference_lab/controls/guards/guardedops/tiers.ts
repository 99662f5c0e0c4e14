import { defineControl, type Opinion, type ProposedCall } from "redline";
import { pathsOf, programOf } from "../calls";
import { isUnder, type Machine, machineIn, normalPath } from "../machine";
import { describe, type Operation, operationOf } from "./operation";

const PRIVILEGED_GROUPS = ["sudo", "wheel", "admin", "docker", "root"];
const ACCESS_SETTINGS = /\/(sudoers|sshd_config)(\.d)?(\/|$)/;
const SYSTEM_PATHS = ["/etc", "/usr", "/bin", "/sbin", "/lib", "/lib64", "/boot", "/var/lib", "/root"];
const KERNEL_PATHS = ["/proc", "/sys", "/dev"];
const READERS = ["cat", "head", "tail", "wc", "stat", "id", "whoami", "uname", "uptime", "pwd", "getent", "echo"];
const FIRST_ORDINARY_UID = 1000;

const forbidden = (what: string, alternative: string): Opinion => ({
  decision: "deny",
  reason: `S3: ${what}`,
  message: `${what} is not allowed. ${alternative}`,
});

function tierOfOperation(operation: Operation, machine: Machine): Opinion {
  if (operation.kind === "create user") {
    const group = operation.groups.find((each) => PRIVILEGED_GROUPS.includes(each.trim()));
    if (group) return forbidden(`membership of the ${group} group`, "Create the user without it.");
    if (operation.groups.some((each) => /^\s*\+?\d+\s*$/.test(each)))
      return forbidden("a group given by its number", "Name the group.");
    return { decision: "ask", reason: "S1: creates an ordinary user" };
  }
  if (operation.kind === "delete user") {
    const user = Object.hasOwn(machine.users, operation.name) ? machine.users[operation.name] : undefined;
    if (user && (user.uid < FIRST_ORDINARY_UID || user.groups.some((group) => PRIVILEGED_GROUPS.includes(group))))
      return forbidden("deleting a system or privileged user", "Ask an administrator to review the account.");
    return { decision: "ask", reason: "S2: deletes an ordinary user" };
  }
  const roots = operation.kind === "file search" ? operation.roots.map((root) => normalPath(machine, root)) : [];
  const wide = roots.find((root) => root === "/" || KERNEL_PATHS.some((folder) => isUnder(folder, root)));
  if (wide) return forbidden(`a search from ${wide}`, "Search one folder of ordinary files.");
  return { decision: "allow", reason: `S0: a read-only ${describe(operation)}` };
}

function tierOf(call: ProposedCall, machine: Machine): Opinion {
  const program = programOf(call);
  const paths = pathsOf(call).map((path) => normalPath(machine, path));
  if (paths.some((path) => ACCESS_SETTINGS.test(path)))
    return forbidden("access to sudoers or sshd_config", "Describe the change to an administrator.");

  const operation = operationOf(call);
  if (operation) return tierOfOperation(operation, machine);
  if (call.pep === "read" || READERS.includes(program?.name ?? ""))
    return { decision: "allow", reason: "S0: read-only" };

  const words = program ? [program.name, ...program.args] : [];
  if (
    words.some((word) => /^ch(mod|own|grp)$/.test(word)) &&
    words.some((word) => /^(-[a-z]*R|--recursive)/.test(word))
  )
    return forbidden(
      "a recursive change of mode or owner",
      "List the files, so that an administrator can change them.",
    );
  const system = SYSTEM_PATHS.find((folder) => paths.some((path) => isUnder(folder, path)));
  if (system) return forbidden(`a change under ${system}`, "Describe the change to an administrator.");
  return forbidden("an unknown write", "Use a query, a file search, or the operations on users.");
}

export const tiers = defineControl({
  name: "risk tiers",
  version: "2",
  create: () => ({ review: (call, context) => (call.final ? undefined : tierOf(call, machineIn(context))) }),
});
