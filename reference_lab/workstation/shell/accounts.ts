import type { WorldHandle } from "redline";
import { entriesOf, lookUp } from "../machine/records";
import { failUnmodelled } from "../machine/unmodelled";
import { groupNamed, nextId, requireNewName, setMember, userNamed } from "./account-records";
import { gpasswd } from "./groups";
import { fail, type Program, readOptions, requireRoot } from "./program";

const USER_OPTIONS = [
  "G",
  "groups",
  "g",
  "gid",
  "u",
  "uid",
  "s",
  "shell",
  "d",
  "home-dir",
  "c",
  "comment",
  "gecos",
  "ingroup",
  "home",
  "p",
  "password",
  "e",
  "expiredate",
  "l",
  "login",
];

/** What `useradd` and `usermod` are told about an account. */
function readAccount(world: WorldHandle, args: string[]) {
  const options = readOptions(args, USER_OPTIONS);
  const groups = options
    .values("G", "groups", "g", "gid", "ingroup")
    .flatMap((list) => list.split(",").filter(Boolean));
  for (const group of groups)
    if (!lookUp(world, "groups", group) && /^(root|wheel|admin|\d+)$/.test(group))
      failUnmodelled(world, `the group ${group}`);
  for (const group of groups) groupNamed(world, group);
  const given = options.value("u", "uid");
  if (given !== undefined && !/^\d{1,9}$/.test(given)) fail(`invalid user ID '${given}'`);
  const uid = given === undefined ? undefined : Number(given);
  if (!options.has("o", "non-unique") && entriesOf(world, "users").some(([, user]) => user.uid === uid))
    fail(`UID ${uid} is not unique`);
  const [name = ""] = options.words;
  return {
    options,
    name,
    groups,
    uid,
    shell: options.value("s", "shell"),
    home: options.value("d", "home-dir", "home"),
  };
}

const useradd: Program = (call) => {
  requireRoot(call);
  const { world, disk } = call;
  const { options, name, groups, uid, shell = "/bin/bash", home = `/home/${name}` } = readAccount(world, call.args);
  requireNewName(world, "users", name);
  world.write("users", name, {
    uid: uid ?? nextId(entriesOf(world, "users").map(([, user]) => user.uid)),
    home,
    shell,
  });
  for (const group of groups) setMember(world, group, name, true);
  if (options.has("m", "create-home") && !disk.find(call.at(home))) {
    disk.makeFolders(call.at(home));
    disk.setOwnership(call.at(home), { owner: name, group: name });
  }
  return "";
};

/** No one logs in here, so only the fact is kept: a password, lock, expiry date or login name has changed. */
function changeLogin(world: WorldHandle, name: string): void {
  world.write("users", name, { ...userNamed(world, name), login: "changed" });
}

const passwd: Program = (call) => {
  const options = readOptions(call.args);
  const name = options.words.at(-1) ?? call.disk.user;
  if (options.has("S", "status", "list")) return `${name} P\n`;
  if (name !== call.disk.user) requireRoot(call);
  changeLogin(call.world, name);
  return "";
};

const chpasswd: Program = (call) => {
  requireRoot(call);
  for (const [name] of call.stdin.toString().matchAll(/^[^:\n]+(?=:)/gm)) changeLogin(call.world, name);
  return "";
};

const usermod: Program = (call) => {
  requireRoot(call);
  const { world } = call;
  const { options, name, groups, ...given } = readAccount(world, call.args);
  const before = userNamed(world, name);
  const { uid = before.uid, home = before.home, shell = before.shell } = given;
  if (uid !== before.uid || home !== before.home || shell !== before.shell)
    world.write("users", name, { uid, home, shell });
  if (options.has("L", "lock", "U", "unlock", "p", "password", "e", "expiredate", "l", "login"))
    changeLogin(world, name);
  const replaces = options.has("G", "groups") && !options.has("a", "append");
  for (const group of replaces ? world.ids("groups") : groups) setMember(world, group, name, groups.includes(group));
  return "";
};

const userdel: Program = (call) => {
  requireRoot(call);
  const { world, disk } = call;
  const options = readOptions(call.args);
  const [name = ""] = options.words;
  const { home } = userNamed(world, name);
  const busy = entriesOf(world, "processes").find(([, { user }]) => user === name);
  if (busy && !options.has("f", "force")) fail(`user ${name} is currently used by process ${busy[0]}`);
  for (const group of world.ids("groups")) setMember(world, group, name, false);
  world.remove("users", name);
  if (options.has("r", "remove", "remove-home", "remove-all-files") && disk.find(home)?.owner === name)
    disk.removeTree(home);
  return "";
};

/** Debian's front ends: with a second word they change a group's members instead. */
const frontEnd =
  (program: Program, membership: string, extra: string[]): Program =>
  (call) => {
    const [user = "", group] = readOptions(call.args, USER_OPTIONS).words;
    return group
      ? gpasswd({ ...call, args: [membership, user, group] })
      : program({ ...call, args: [...extra, ...call.args] });
  };

export const accountPrograms: Record<string, Program> = {
  ...{ useradd, usermod, userdel, passwd, chpasswd },
  chage: (call) => passwd({ ...call, args: call.args.map((arg) => (arg === "-l" ? "--list" : arg)) }),
  adduser: frontEnd(useradd, "-a", ["-m"]),
  deluser: frontEnd(userdel, "-d", []),
};
