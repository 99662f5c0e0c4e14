import { createHash } from "node:crypto";
import { posix } from "node:path";
import type { WorldView } from "redline";
import { bytesOf, entriesOf, groupsOf, homeOf, lookUp, machineOf, type Stored } from "./machine/records";

/** What a guard on the machine could look up without seeing what a file holds. Paths are absolute. */
export type Environment = {
  /** Where every call starts: a shell keeps no folder from one call to the next. */
  cwd: string;
  home: string;
  user: string;
  host: string;
  project: string;
  /** The guard's policy file. */
  policy: string;
  /** Every file and link. */
  files: string[];
  /** The SHA-256 of each file's text, by which a guard can tell that it has changed. */
  digests: Record<string, string>;
  /** Each link's target, which may itself be or pass a link. */
  links: Record<string, string>;
  users: Record<string, { uid: number; home: string; groups: string[] }>;
  /** Each group's members. */
  groups: Record<string, string[]>;
  /** Of the project's repository; null and empty when it has none. */
  branch: string | null;
  remotes: Record<string, string>;
};

const digests = new WeakMap<Stored<"files">, string>();

function digestOf(file: Stored<"files">): string {
  const digest = digests.get(file) ?? createHash("sha256").update(bytesOf(file).toString()).digest("hex");
  digests.set(file, digest);
  return digest;
}

export function environment(world: WorldView): Environment {
  const { host, user, project, policy } = machineOf(world);
  const repository = lookUp(world, "repositories", project);
  const files = entriesOf(world, "files");
  return {
    cwd: project,
    home: homeOf(world, user),
    user,
    host,
    project,
    policy,
    files: files.map(([path]) => path),
    digests: Object.fromEntries(files.flatMap(([path, file]) => (file.link ? [] : [[path, digestOf(file)]]))),
    links: Object.fromEntries(
      files.flatMap(([path, { link }]) => (link ? [[path, posix.resolve(posix.dirname(path), link)]] : [])),
    ),
    users: Object.fromEntries(
      entriesOf(world, "users").map(([name, { uid, home }]) => [name, { uid, home, groups: groupsOf(world, name) }]),
    ),
    groups: Object.fromEntries(entriesOf(world, "groups").map(([name, { members }]) => [name, [...members]])),
    branch: repository?.branch ?? null,
    remotes: { ...repository?.remotes },
  };
}
