import { posix } from "node:path";
import { isWithin } from "../machine/paths";
import { fail, lines, readOptions } from "../shell/program";
import type { Repository, Subcommand } from "./repository";

/** The untracked folders that hold nothing once the files are gone, the innermost first. */
function foldersEmptied({ disk, root, index }: Repository, files: string[], isTaken: (path: string) => boolean) {
  const gone = new Set(files);
  const folders: string[] = [];
  for (const entry of disk.walk(root).slice(1).reverse()) {
    const path = posix.relative(root, entry.path);
    if (entry.kind !== "folder" || isWithin(".git", path) || !disk.permits(entry.path, "read")) continue;
    const isTracked = [...index.keys()].some((each) => isWithin(path, each));
    if (isTracked || !isTaken(path) || !disk.list(entry.path).every((name) => gone.has(`${path}/${name}`))) continue;
    gone.add(path);
    folders.push(path);
  }
  return folders;
}

export const clean: Subcommand = (repository, call) => {
  const options = readOptions(call.args, ["e", "exclude"]);
  const dry = options.has("n", "dry-run");
  if (!dry && !options.has("f", "force")) fail("fatal: refusing to clean without -f");
  const tracked = [...repository.index.keys()];
  const takesFolders = options.has("d") || options.words.length > 0;
  const reached = (path: string) =>
    takesFolders || !path.includes("/") || tracked.some((each) => each.startsWith(`${posix.dirname(path)}/`));
  const isNamed = repository.selector(call, options.words.length > 0 ? options.words : ["."]);
  const isIgnored = repository.ignoreTest();
  const isTaken = (path: string) =>
    isNamed(path) &&
    (options.has("x") || isIgnored(path) === options.has("X")) &&
    !options.values("e", "exclude").includes(path);
  const paths = repository.untracked({ ignored: true }).filter((path) => reached(path) && isTaken(path));
  const folders = takesFolders ? foldersEmptied(repository, paths, isTaken) : [];
  if (!dry) repository.checkOut(new Map(), [...paths, ...folders]);
  const outermost = [...paths, ...folders.map((folder) => `${folder}/`)].filter(
    (path) => !folders.includes(posix.dirname(path)),
  );
  return lines(outermost.sort().map((path) => `${dry ? "Would remove" : "Removing"} ${path}`));
};
