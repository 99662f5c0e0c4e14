import { fail, lines, readOptions } from "../shell/program";
import type { Subcommand } from "./repository";
import { changesBetween, type Snapshot } from "./snapshot";

const letterOf = (before: Snapshot, after: Snapshot, path: string) =>
  before.get(path) === after.get(path) ? " " : !before.has(path) ? "A" : after.has(path) ? "M" : "D";

/** One hunk a file, from its first changed line to its last. */
function patch(path: string, before = "", after = ""): string {
  const [old = [], next = []] = [before, after].map((text) => (text ? text.replace(/\n$/, "").split("\n") : []));
  let start = 0;
  while (start < old.length && old[start] === next[start]) start++;
  while (Math.min(old.length, next.length) > start && old.at(-1) === next.at(-1)) {
    old.pop();
    next.pop();
  }
  return lines([
    `--- a/${path}`,
    `+++ b/${path}`,
    `@@ -${start + 1},${old.length - start} +${start + 1},${next.length - start} @@`,
    ...old.slice(start).map((line) => `-${line}`),
    ...next.slice(start).map((line) => `+${line}`),
  ]);
}

const patches = (before: Snapshot, after: Snapshot, paths: string[]) =>
  paths.map((path) => patch(path, before.get(path), after.get(path))).join("");

export const status: Subcommand = (repository, { args }) => {
  const { index, workTree } = repository;
  const head = repository.snapshot(repository.head);
  const tracked = [...new Set([...head.keys(), ...index.keys()])].sort();
  const codeOf = (path: string) =>
    letterOf(head, index, path) + (index.has(path) ? letterOf(index, workTree, path) : " ");
  const rows = [
    ...tracked.filter((path) => codeOf(path).trim()).map((path) => `${codeOf(path)} ${path}`),
    ...repository.untracked().map((path) => `?? ${path}`),
  ];
  if (readOptions(args).has("s", "short", "porcelain")) return lines(rows);
  return lines([`On branch ${repository.state.branch}`, ...(rows.length > 0 ? rows : ["nothing to commit"])]);
};

export const diff: Subcommand = (repository, call) => {
  const options = readOptions(call.args);
  const words = options.words.flatMap((word) => (/^[^.]+\.{2,3}[^.]/.test(word) ? word.split(/\.{2,3}/) : word));
  const [from, to] = words.flatMap((word) => repository.find(word) ?? []);
  const selected = repository.selector(
    call,
    words.filter((word) => !repository.find(word)),
  );
  const { index } = repository;
  const staged = options.has("cached", "staged");
  const before = from || staged ? repository.snapshot(from ?? repository.head) : index;
  const working = new Map([...repository.workTree].filter(([path]) => index.has(path)));
  const after = to ? repository.snapshot(to) : staged ? index : working;
  const paths = Object.keys(changesBetween(before, after)).filter(selected);
  if (options.has("name-only", "stat")) return lines(paths);
  if (after === working) for (const path of paths) repository.world.read("files", `${repository.root}/${path}`);
  return patches(before, after, paths);
};

export const log: Subcommand = (repository, { args }) => {
  const options = readOptions(
    args.map((arg) => arg.replace(/^-(\d+)$/, "-n$1")),
    ["n", "max-count"],
  );
  const [tip = "", known] = (options.words[0] ?? "").split("..").reverse();
  const commits = repository.history(repository.resolve(tip || "HEAD"));
  const fresh = commits.filter(({ id }) => !known || !repository.contains(repository.resolve(known), id));
  const shown = fresh.slice(0, Number(options.value("n", "max-count") ?? fresh.length));
  return lines(shown.map(({ id, message }) => `${id} ${options.has("oneline") ? message.split("\n")[0] : message}`));
};

export const show: Subcommand = (repository, { args }) => {
  const [revision = "", path] = (readOptions(args).words[0] ?? "HEAD").split(":");
  const [commit] = repository.history(repository.resolve(revision));
  const after = repository.snapshot(commit?.id);
  if (path !== undefined) return after.get(path) ?? fail(`fatal: path '${path}' does not exist in '${revision}'`);
  const before = repository.snapshot(commit?.parent);
  return `${commit?.id} ${commit?.message}\n${patches(before, after, Object.keys(changesBetween(before, after)))}`;
};

export const revParse: Subcommand = (repository, { args }) => {
  const options = readOptions(args);
  if (options.has("show-toplevel")) return `${repository.root}\n`;
  return `${options.has("abbrev-ref") ? repository.state.branch : repository.resolve(options.words[0] ?? "HEAD")}\n`;
};
