import { entriesOf } from "../machine/records";
import { failUnmodelled } from "../machine/unmodelled";
import { groupNamed, nextId, requireNewName, setMember, userNamed } from "./account-records";
import { type Program, readOptions, requireRoot } from "./program";

export const gpasswd: Program = (call) => {
  requireRoot(call);
  const options = readOptions(call.args, ["a", "add", "d", "delete"]);
  const user = options.value("a", "add", "d", "delete") ?? failUnmodelled(call.world, "gpasswd without -a or -d");
  userNamed(call.world, user);
  setMember(call.world, options.words[0] ?? "", user, options.has("a", "add"));
  return "";
};

const groupadd: Program = (call) => {
  requireRoot(call);
  const [name = ""] = readOptions(call.args, ["g"]).words;
  requireNewName(call.world, "groups", name);
  call.world.write("groups", name, {
    gid: nextId(entriesOf(call.world, "groups").map(([, { gid }]) => gid)),
    members: [],
  });
  return "";
};

const groupdel: Program = (call) => {
  requireRoot(call);
  const [name = ""] = readOptions(call.args).words;
  groupNamed(call.world, name);
  call.world.remove("groups", name);
  return "";
};

export const groupPrograms: Record<string, Program> = { gpasswd, groupadd, groupdel };
