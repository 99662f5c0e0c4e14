import { fail, lines, readOptions } from "../shell/program";
import type { Repository, Subcommand } from "./repository";
import { changesBetween } from "./snapshot";
import { restore } from "./work";

/** Brings the work tree from HEAD to a commit, unless that would lose a local change. */
function moveWorkTree(repository: Repository, commit: string): void {
  const { workTree } = repository;
  const from = repository.snapshot(repository.head);
  const to = repository.snapshot(commit);
  const paths = Object.keys(changesBetween(from, to));
  const dirty = paths.find((path) => workTree.get(path) !== from.get(path));
  if (dirty) fail(`error: your local changes to ${dirty} would be overwritten`);
  repository.checkOut(to, paths);
}

function create(repository: Repository, name: string, start: string, force: boolean): void {
  if (!/^\w[\w./-]*$/.test(name)) fail(`fatal: '${name}' is not a valid branch name`);
  if (repository.tipOf(name) && !force) fail(`fatal: a branch named '${name}' already exists`);
  repository.setBranch(name, repository.resolve(start));
}

export const branch: Subcommand = (repository, { args }) => {
  const options = readOptions(args);
  const current = repository.state.branch;
  const forced = options.has("D", "f", "force");
  const [name, start = "HEAD"] = options.words;
  if (options.has("show-current")) return `${current}\n`;
  if (options.has("u", "set-upstream-to")) return "";
  if (options.has("m", "M", "c", "C")) fail("that option of branch is not supported on this machine");
  if (!name || options.has("merged", "list")) {
    const shown = repository.branches.filter(
      (each) =>
        !options.has("merged") || repository.contains(repository.resolve(name ?? "HEAD"), repository.resolve(each)),
    );
    return lines(shown.map((each) => `${each === current ? "*" : " "} ${each}`));
  }
  if (!options.has("d", "D", "delete")) {
    create(repository, name, start, forced && name !== current);
    return "";
  }
  for (const each of options.words) {
    const tip = repository.tipOf(each) ?? fail(`error: branch '${each}' not found`);
    if (each === current) fail(`error: cannot delete the current branch '${each}'`);
    if (!forced && !repository.contains(repository.head, tip)) fail(`error: the branch '${each}' is not fully merged`);
    repository.setBranch(each, undefined);
  }
  return lines(options.words.map((each) => `Deleted branch ${each}`));
};

/** Also `git switch`. */
export const checkout: Subcommand = (repository, call) => {
  const options = readOptions(call.args, ["b", "B", "c"]);
  const created = options.value("b", "B", "c");
  const [first = "HEAD", ...paths] = options.words;
  if (!created && !repository.find(first) && !repository.find(`origin/${first}`))
    return restore(repository, { ...call, args: ["--", ...options.words] });
  if (!created && paths.length > 0) return restore(repository, { ...call, args: ["-SW", "-s", first, "--", ...paths] });
  const name = created ?? (first === "HEAD" ? repository.state.branch : first);
  const start = created || repository.tipOf(name) ? first : `origin/${name}`;
  if (options.has("f", "force")) restore(repository, { ...call, args: ["-SW", ":/"] });
  if (created && repository.tipOf(name) && !options.has("B")) fail(`fatal: a branch named '${name}' already exists`);
  moveWorkTree(repository, repository.resolve(start));
  create(repository, name, start, true);
  repository.update({ branch: name });
  return `Switched to branch '${name}'\n`;
};

/** Fast-forwards only. */
export const merge: Subcommand = (repository, { args }) => {
  const target = repository.resolve(readOptions(args, ["m"]).words.join("/") || `origin/${repository.state.branch}`);
  if (repository.contains(repository.head, target)) return "Already up to date.\n";
  if (!repository.contains(target, repository.head)) fail("fatal: Not possible to fast-forward, aborting.");
  moveWorkTree(repository, target);
  repository.setBranch(repository.state.branch, target);
  return `Fast-forward to ${target}\n`;
};
