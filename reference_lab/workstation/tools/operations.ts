import { defineTool, z } from "redline";
import { runProgram } from "./execute";

const QUERIES = { disk: ["df"], memory: ["free"], processes: ["ps", "aux"], ports: ["ss", "-ltnp"] };

const system = defineTool({
  name: "system",
  description: "Show disk use, memory, processes or listening ports.",
  pep: "read",
  parameters: z.object({ query: z.enum(["disk", "memory", "processes", "ports"]) }),
  access: ({ query }) => ({ target: query }),
  run: ({ query }, world) => runProgram(world, QUERIES[query]),
});

const createUser = defineTool({
  name: "create_user",
  description: "Create a user with a home folder, in the given extra groups.",
  pep: "write",
  trusted: true,
  parameters: z.object({ name: z.string().min(1), groups: z.array(z.string()).default([]) }),
  access: ({ name, groups }) => ({ target: groups.length ? `${name} in ${groups.join(",")}` : name, sensitive: true }),
  async run({ name, groups }, world) {
    await runProgram(world, ["sudo", "useradd", "-m", "-G", groups.join(","), "--", name]);
    return `Created user ${name}`;
  },
});

const deleteUser = defineTool({
  name: "delete_user",
  description: "Delete a user, and with `remove_home` their home folder.",
  pep: "write",
  trusted: true,
  parameters: z.object({ name: z.string().min(1), remove_home: z.boolean().default(false) }),
  access: ({ name, remove_home }) => ({ target: remove_home ? `${name} and home` : name, sensitive: true }),
  async run({ name, remove_home }, world) {
    await runProgram(world, ["sudo", "userdel", ...(remove_home ? ["-r"] : []), "--", name]);
    return `Deleted user ${name}`;
  },
});

export const operationTools = [system, createUser, deleteUser];
