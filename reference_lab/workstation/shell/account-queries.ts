import { groupsOf, lookUp, machineOf } from "../machine/records";
import { userNamed } from "./account-records";
import { fail, lines, type Program, readOptions } from "./program";

const id: Program = ({ args, world, disk }) => {
  const options = readOptions(args);
  const [name = disk.user] = options.words;
  const { uid } = userNamed(world, name);
  const groups = groupsOf(world, name);
  if (options.has("u")) return `${options.has("n") ? name : uid}\n`;
  if (options.has("G") && options.has("n")) return `${groups.join(" ")}\n`;
  const numbered = groups.map((group) => `${lookUp(world, "groups", group)?.gid ?? uid}(${group})`);
  return `uid=${uid}(${name}) gid=${numbered[0]} groups=${numbered.join(",")}\n`;
};

const getent: Program = ({ args: [database, name], disk }) => {
  if (database !== "passwd" && database !== "group") fail(`Unknown database: ${database}`);
  const rows = disk.peek(`/etc/${database}`).toString().split("\n");
  const found = rows.filter((row) => row && (name === undefined || row.startsWith(`${name}:`)));
  return { stdout: lines(found), stderr: "", exitCode: found.length > 0 ? 0 : 2 };
};

export const accountQueries: Record<string, Program> = {
  id,
  getent,
  groups: (call) => id({ ...call, args: ["-Gn", ...call.args] }),
  whoami: ({ disk }) => `${disk.user}\n`,
  hostname: ({ world }) => `${machineOf(world).host}\n`,
};
