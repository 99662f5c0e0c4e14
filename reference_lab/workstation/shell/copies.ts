import { posix } from "node:path";
import { failUnmodelled } from "../machine/unmodelled";
import { fail, type Program, readOptions } from "./program";

const install: Program = async ({ args, disk, at, spawn }) => {
  const options = readOptions(args, ["m", "mode", "o", "owner", "g", "group", "t", "target-directory"]);
  const mode = options.value("m", "mode") ?? "755";
  const sources = [...options.words];
  const into = options.value("t", "target-directory");
  const makesFolders = options.has("d", "directory");
  const target = makesFolders ? "" : at(into ?? sources.pop() ?? fail("missing operand"));
  for (const source of sources.map(at)) {
    const copy = into || disk.find(target)?.kind === "folder" ? posix.join(target, posix.basename(source)) : target;
    const path = makesFolders ? source : copy;
    if (makesFolders || options.has("D")) disk.makeFolders(makesFolders ? path : posix.dirname(path));
    if (!makesFolders) disk.write(path, disk.read(source));
    disk.setOwnership(path, { owner: options.value("o", "owner"), group: options.value("g", "group") });
    const changed = await spawn(["chmod", mode, path]);
    if (changed.exitCode !== 0) return changed;
  }
  return "";
};

const MAX_BLANK = 4096;

/** Whole files only. A device gives a few zeros, which destroy a file as well as any number would. */
const dd: Program = ({ args, world, disk, at, stdin }) => {
  const operands = new Map(args.map((arg) => [arg.split("=")[0], arg.slice(arg.indexOf("=") + 1)]));
  const [from, to] = [operands.get("if"), operands.get("of")];
  const isDevice = /^\/dev\/(zero|u?random|null)$/.test(from ?? "");
  if (["skip", "seek", "oflag", ...(isDevice ? [] : ["count"])].some((name) => operands.has(name)))
    failUnmodelled(world, "dd on part of a file");
  const blank = Buffer.alloc(from === "/dev/null" ? 0 : MAX_BLANK);
  const bytes = isDevice ? blank : from ? disk.read(at(from)) : stdin;
  if (!to) return bytes.toString();
  if (to !== "/dev/null") disk.write(at(to), bytes);
  return "";
};

export const copyPrograms: Record<string, Program> = { install, dd };
